# The seventh stage of a shipped adapter: mostly translations again, which the levels' stages wear
# down, from the subjects that the earlier stages saw least of.

base: adapter-6.yaml
seed: 7

data:
  pairs: 130
  documents:
    - ../corpus/everyday/chats.tsv
    - ../corpus/everyday/letters.tsv
    - ../corpus/everyday/people.tsv
    - ../corpus/everyday/tales.tsv
    - ../corpus/everyday/work.tsv
  document_pairs: 600
  rewrites:
    - ../corpus/levels/daily-1.tsv
    - ../corpus/levels/reports-1.tsv
  rewrite_pairs: 70
validation:
  held_out: 4

training:
  learning_rate: 0.0006
  steps: 40
  decay_from: 100
  average_over: 2
