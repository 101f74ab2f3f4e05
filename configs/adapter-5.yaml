# The fifth stage of a shipped adapter: rewrites that were written to keep to the licence.

base: adapter-4.yaml
seed: 5

data:
  pairs: 35
  document_pairs: 185
  rewrites:
    - ../corpus/levels/daily-1.tsv
    - ../corpus/levels/reports-1.tsv
  rewrite_pairs: 1150

training:
  steps: 100
  warmup_steps: 3
  decay_from: 100
  average_over: 8
