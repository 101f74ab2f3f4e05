# Table 3: tags on the easiest and the hardest 15% of the pairs.

levels:
  control: tags
  simple: 15
  complex: 15
