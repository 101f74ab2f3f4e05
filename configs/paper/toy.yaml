# The models of full.yaml on a generated corpus, to try the command. Its figures mean nothing.
#   ./llano reproduce configs/paper/toy.yaml --source configs/paper/toy.es --reference configs/paper/toy.en

base: [full.yaml, ../toy.yaml]

model:
  width: 32

training:
  learning_rate: 0.01
  batch_size: 150
  steps: 150
  decay_from: 100
  average_over: 5

run:
  validate_every: 150
  checkpoint_every: 150
  max_minutes: 0
