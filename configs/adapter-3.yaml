# The third stage of a shipped adapter: documents that were written against the errors of the second,
# with two subjects that it saw little of. The learning rate falls to nothing.

base: adapter-2.yaml
seed: 3

data:
  pairs: 260
  documents:
    - ../corpus/everyday/senses.tsv
    - ../corpus/everyday/roles.tsv
    - ../corpus/everyday/pitfalls.tsv
    - ../corpus/everyday/household.tsv
    - ../corpus/everyday/care.tsv
  document_pairs: 2400

training:
  learning_rate: 0.0009
  steps: 125
  decay_from: 40
