# The third part of the shipped adapter's recipe, after adapter-long.yaml: pairs whose English is
# as full as their Spanish, against the model's habit of leaving words out.
#   ./llano train configs/adapter-full.yaml --corpus CORPUS_FOLDER

base: adapter-long.yaml
seed: 3

start:
  from: ../adapter-long-model

data:
  pairs: 10000
  min_length_ratio: 0.87
  shares:
    news-commentary: 36
    tatoeba: 9
    globalvoices: 20

training:
  steps: 440

run:
  validate_every: 220
