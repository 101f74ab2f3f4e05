# Table 5: tags on the easiest and the hardest 40% of the pairs.

levels:
  control: tags
  simple: 40
  complex: 40
