# Table 5: one decoder for the easiest 40% of the pairs, and one for the hardest.

levels:
  control: decoders
  simple: 40
  complex: 40
