# The tenth stage of a shipped adapter: long sentences, and where they may be split. Translations are
# mixed in, and the learning rate falls to nothing.

base: adapter-7.yaml
seed: 10

data:
  pairs: 420
  documents:
    - ../corpus/everyday/people.tsv
    - ../corpus/everyday/persons.tsv
    - ../corpus/everyday/roles.tsv
  document_pairs: 330
  rewrites:
    - ../corpus/levels/long.tsv
    - ../corpus/levels/daily-1.tsv
  rewrite_pairs: 1050

training:
  learning_rate: 0.0005
  steps: 155
  decay_from: 60
  average_over: 10
