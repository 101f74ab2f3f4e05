# Five equal levels (the paper's section 6.5), starting from the model that small.yaml trained.
#   ./llano train configs/small-five.yaml --corpus CORPUS

base: small.yaml

levels:
  very_simple: 20
  simple: 20
  complex: 20
  very_complex: 20
  oversample: 1

start:
  from: ../small-model

training:
  learning_rate: 0.0007
  steps: 300
  decay_from: 100

run:
  validate_every: 150
