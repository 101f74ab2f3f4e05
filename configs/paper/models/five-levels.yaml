# Table 8: five tags, each on a fifth of the pairs.

levels:
  control: tags
  very_simple: 20
  simple: 20
  complex: 20
  very_complex: 20
