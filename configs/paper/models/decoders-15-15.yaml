# Table 4: one decoder for the easiest 15% of the pairs, and one for the hardest.

levels:
  control: decoders
  simple: 15
  complex: 15
