# A tagged model for a small CPU. paper.yaml explains every key.
#   ./llano train configs/small.yaml --corpus CORPUS

data:
  max_length: 80
  max_ratio: 3
validation:
  held_out: 1000

subwords:
  merges: 6000
  min_count: 100

levels:
  control: tags
  simple: 12
  complex: 12
  oversample: 4
  length_buckets: true

model:
  width: 256
  layers: 1
  bidirectional: true
  tied_embeddings: true
  lexical_shortcut: true
  dropout: 0
  label_smoothing: 0.1

start:
  priors: true

training:
  optimizer: muon
  learning_rate: 0.002
  batch_size: 2000
  batch_unit: tokens
  steps: 1800
  warmup_steps: 50
  decay: linear
  decay_from: 600
  clip: 1
  average_over: 100

run:
  validate_every: 600
  checkpoint_every: 100
