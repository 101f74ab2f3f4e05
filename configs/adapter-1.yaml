# The first stage of a shipped adapter: public corpora teach it to read hints.
# scripts/rebuild_adapter.sh runs them all, and docs/adapters.md explains every key.
# To adapt a model to a corpus of your own, start from own-adapter.yaml.

adapter:
  start: base

data:
  pairs: 6000
  max_length: 34
  min_coverage: 0.7
  min_length_ratio: 0.75
  in_lexicon: true
  shares:
    news-commentary: 34
    tatoeba: 14
    globalvoices: 15
    wikipedia-oldi: 6
    wikipedia-mtgeneval: 6
    europarl: 7
    paracrawl: 4
    conversation: 4
    storybooks: 3
    usa-gov: 2
    login-gov: 1
    irs: 1
    cdc: 1
    gate: 2
validation:
  held_out: 60

training:
  optimizer: adam
  learning_rate: 0.0015
  batch_size: 320
  batch_unit: tokens
  steps: 100
  warmup_steps: 8
  decay: linear
  decay_from: 150
  clip: 1
  average_over: 20

run:
  precision: auto
  validate_every: 1000
  checkpoint_every: 20
