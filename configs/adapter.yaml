# The first part of the shipped adapter's recipe; adapter-long.yaml goes on from it.
# docs/adapters.md explains every key.
#   ./llano train configs/adapter.yaml --corpus CORPUS_FOLDER
# To adapt the default model to a corpus of your own, start from own-adapter.yaml.

adapter:
  start: base

data:
  pairs: 12000
  max_length: 28
  min_coverage: 0.7
  in_lexicon: true
  shares:
    news-commentary: 27
    tatoeba: 27
    globalvoices: 9
    wikipedia-oldi: 6
    wikipedia-mtgeneval: 5
    europarl: 7
    un-devset: 2
    paracrawl: 5
    conversation: 4
    openstax: 5
    python-docs: 3
validation:
  held_out: 100

training:
  optimizer: adam
  learning_rate: 0.002
  batch_size: 320
  batch_unit: tokens
  steps: 450
  warmup_steps: 8
  decay: linear
  clip: 1
  average_over: 20

run:
  validate_every: 75
  checkpoint_every: 10
