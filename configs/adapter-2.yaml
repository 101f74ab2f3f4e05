# The second stage of a shipped adapter: everyday documents, with some news mixed in. It makes one
# pass, as examples that come round again teach nothing more.

base: adapter-1.yaml
seed: 2

data:
  pairs: 420
  documents: ../corpus/everyday
  document_pairs: 3100

training:
  learning_rate: 0.0012
  steps: 125
  warmup_steps: 6
  decay_from: 140
  average_over: 12
