# Table 3: tags on the easiest and the hardest 30% of the pairs.

levels:
  control: tags
  simple: 30
  complex: 30
