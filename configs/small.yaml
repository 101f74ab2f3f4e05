# A tagged model for two cores and 90 minutes. paper.yaml explains every key.
#   ./llano train configs/small.yaml --corpus CORPUS

data:
  max_length: 60
  max_ratio: 3
validation:
  held_out: 1000

subwords:
  merges: 6000
  min_count: 100

levels:
  control: tags
  simple: 15
  complex: 15
  oversample: 2
  length_buckets: true

model:
  width: 256
  layers: 1
  bidirectional: true
  tied_embeddings: true
  lexical_shortcut: true
  dropout: 0.05
  label_smoothing: 0.1

training:
  optimizer: adam
  learning_rate: 0.003
  batch_size: 1500
  batch_unit: tokens
  steps: 14000
  warmup_steps: 100
  decay: linear
  clip: 1
  average_over: 200

run:
  validate_every: 500
  checkpoint_every: 250
  max_minutes: 89
