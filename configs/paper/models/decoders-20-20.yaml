# Table 4: one decoder for the easiest 20% of the pairs, and one for the hardest.

levels:
  control: decoders
  simple: 20
  complex: 20
