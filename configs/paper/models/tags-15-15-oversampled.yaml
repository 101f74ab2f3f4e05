# Table 3, 15-15*: the tagged extremes occur three times in an epoch.

levels:
  control: tags
  simple: 15
  complex: 15
  oversample: 3
