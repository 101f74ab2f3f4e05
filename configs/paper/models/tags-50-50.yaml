# Table 3: tags on the easiest and the hardest 50% of the pairs.

levels:
  control: tags
  simple: 50
  complex: 50
