# Table 4: one decoder for the easiest 50% of the pairs, and one for the hardest.

levels:
  control: decoders
  simple: 50
  complex: 50
