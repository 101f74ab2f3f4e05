# The sixth stage of a shipped adapter: more rewrites and documents, as the learning rate falls to
# nothing.

base: adapter-5.yaml
seed: 6

data:
  pairs: 45
  document_pairs: 215
  rewrites:
    - ../corpus/levels/daily-2.tsv
    - ../corpus/levels/reports-2.tsv
  rewrite_pairs: 1100

training:
  decay_from: 20
