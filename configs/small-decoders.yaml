# A double decoder. Both decoders start as the one that small.yaml trained.
#   ./llano train configs/small-decoders.yaml --corpus CORPUS

base: small.yaml

levels:
  control: decoders
  oversample: 1

start:
  from: ../small-model

training:
  learning_rate: 0.0015
  steps: 1200
  decay_from: 300

run:
  validate_every: 300
