# Table 3: tags on the easiest and the hardest 13% of the pairs.

levels:
  control: tags
  simple: 13
  complex: 13
