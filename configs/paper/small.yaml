# The models of full.yaml, sized for about an hour on two cores with 470,000 pairs. That time is an
# estimate: the preset has not been run whole. See docs/reproducing.md.
#   ./llano reproduce configs/paper/small.yaml --corpus CORPUS --source newstest2013.es --reference newstest2013.en

base: [full.yaml, ../small.yaml]

study:
  start: ../small.yaml
  test_lines: 750

levels:
  oversample: 1

training:                 # of each model, after the start
  learning_rate: 0.001
  steps: 100
  warmup_steps: 10
  decay_from: 30
  average_over: 20
