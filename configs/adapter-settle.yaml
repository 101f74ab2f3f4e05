# The last part of the shipped adapter's recipe, after adapter-full.yaml: fresh pairs of a more
# natural length, at half the learning rate.
#   ./llano train configs/adapter-settle.yaml --corpus CORPUS_FOLDER

base: adapter-full.yaml
seed: 4

start:
  from: ../adapter-full-model

data:
  min_length_ratio: 0.75

training:
  learning_rate: 0.0005
  steps: 340

run:
  validate_every: 170
