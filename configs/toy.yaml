# A tagged model in under two minutes. paper.yaml explains every key.
#   ./llano train configs/toy.yaml
#   ./llano translate --model toy-model --level complex "El médico compró la casa."
# toy.tsv comes from scripts/toy_corpus.py. Pass --corpus to use short sentences of your own.

data:
  corpus: toy.tsv
  max_length: 24
validation:
  held_out: 200

subwords:
  merges: 1500

levels:
  control: tags
  simple: 30
  complex: 30
  length_buckets: true

model:
  width: 96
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
  learning_rate: 0.005
  batch_size: 500
  batch_unit: tokens
  steps: 800
  warmup_steps: 20
  decay: linear
  decay_from: 300
  clip: 1
  average_over: 50

run:
  threads: 1
  validate_every: 100
  checkpoint_every: 100
  patience: 3
  max_minutes: 1.8
