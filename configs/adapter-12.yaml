# The last stage of the large model's adapter: translations again, from the subjects of which it has
# seen least. Rewrites and edits are mixed in, and the learning rate falls to nothing.

base: adapter-11.yaml
seed: 12

data:
  pairs: 620
  documents:
    - ../corpus/everyday/care.tsv
    - ../corpus/everyday/chats.tsv
    - ../corpus/everyday/household.tsv
    - ../corpus/everyday/letters.tsv
    - ../corpus/everyday/people.tsv
    - ../corpus/everyday/tales.tsv
    - ../corpus/everyday/work.tsv
  document_pairs: 1900
  rewrite_pairs: 240
  edit_pairs: 840

training:
  learning_rate: 0.0005
  batch_size: 30
  steps: 70
  warmup_steps: 6
  decay_from: 40
  average_over: 30
