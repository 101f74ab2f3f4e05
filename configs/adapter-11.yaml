# The eleventh stage, for the large model alone: proofreading the levels' changes. Translations and
# rewrites are mixed in, and the learning rate falls to nothing.

base: adapter-10.yaml
seed: 11

data:
  pairs: 300
  documents:
    - ../corpus/everyday/counters.tsv
    - ../corpus/everyday/errands.tsv
  document_pairs: 460
  rewrite_pairs: 240
  edits: ../corpus/edits

training:
  learning_rate: 0.0004
  batch_size: 20
  batch_unit: sentences
  steps: 280
  warmup_steps: 8
  decay_from: 140
  average_over: 20
