# The fourth stage of a shipped adapter: it learns what the levels' tags ask for, from whichever
# pairs of the wider corpora keep to the licence. Translations are mixed in, or they would get worse.
# scripts/rebuild_adapter.sh adds public simplifications to data.rewrites.

base: adapter-2.yaml
seed: 4

data:
  pairs: 20
  document_pairs: 110
  rewrites:
    - ../corpus/levels/news.tsv
    - ../corpus/levels/official.tsv
    - ../corpus/levels/science.tsv
    - ../corpus/everyday
  rewrite_pairs: 420
validation:
  held_out: 10

training:
  learning_rate: 0.0007
  steps: 36
  warmup_steps: 5
  decay_from: 100
  average_over: 2
