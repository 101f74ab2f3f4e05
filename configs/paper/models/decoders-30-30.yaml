# Table 4: one decoder for the easiest 30% of the pairs, and one for the hardest.

levels:
  control: decoders
  simple: 30
  complex: 30
