# The second part of the shipped adapter's recipe: longer sentences, after adapter.yaml.
#   ./llano train configs/adapter-long.yaml --corpus CORPUS_FOLDER

base: adapter.yaml
seed: 2

start:
  from: ../adapter-model

data:
  pairs: 6000
  max_length: 48
  shares:
    news-commentary: 40
    tatoeba: 10
    globalvoices: 15
    wikipedia-oldi: 8
    wikipedia-mtgeneval: 7
    europarl: 10
    un-devset: 2
    paracrawl: 3
    conversation: 3
    openstax: 1
    python-docs: 1

training:
  learning_rate: 0.001
  batch_size: 480
  steps: 260

run:
  validate_every: 130
