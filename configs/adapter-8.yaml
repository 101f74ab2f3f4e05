# The eighth stage of a shipped adapter: documents that were written against the errors of the
# seventh, on persons, constructions and text messages.

base: adapter-7.yaml
seed: 8

data:
  pairs: 330
  documents:
    - ../corpus/everyday/persons.tsv
    - ../corpus/everyday/turns.tsv
    - ../corpus/everyday/texting.tsv
  document_pairs: 1600
  rewrites:
    - ../corpus/levels/daily-2.tsv
    - ../corpus/levels/reports-2.tsv
  rewrite_pairs: 120

training:
  learning_rate: 0.0007
  steps: 100
