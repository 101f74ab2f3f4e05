# A double decoder. Both decoders start as the one that small.yaml trained.
#   ./llano train configs/small-decoders.yaml --corpus CORPUS

base: small.yaml

levels:
  control: decoders
  oversample: 1

start:
  from: ../small-model

training:
  learning_rate: 0.001
  steps: 400
  decay_from: 100

run:
  validate_every: 200
