# Table 4, 50-50*: the outer 15% at each end occur three times in an epoch.

levels:
  control: decoders
  simple: 50
  complex: 50
  oversample: 3
  extremes: 15
