# The ninth stage of a shipped adapter: documents of every subject, and rewrites that split well, as
# the learning rate falls to nothing.

base: adapter-8.yaml
seed: 9

data:
  pairs: 130
  documents:
    - ../corpus/everyday/care.tsv
    - ../corpus/everyday/health.tsv
    - ../corpus/everyday/household.tsv
    - ../corpus/everyday/letters.tsv
    - ../corpus/everyday/notices.tsv
    - ../corpus/everyday/stories.tsv
    - ../corpus/everyday/tales.tsv
    - ../corpus/everyday/work.tsv
  document_pairs: 380
  rewrites:
    - ../corpus/levels/splits.tsv
    - ../corpus/levels/daily-1.tsv
  rewrite_pairs: 210

training:
  learning_rate: 0.0006
  steps: 48
  decay_from: 8
  average_over: 6
