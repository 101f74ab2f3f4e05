# Adapts a shipped model to a corpus of your own; docs/adapters.md explains every key.
#   ./llano train configs/own-adapter.yaml --corpus mine.tsv --output my-model
#   ./llano translate --model my-model "…"

adapter:
  # The large model is more often right, and needs up to 19 GB of memory and three times as long.
  # model: google/flan-t5-large
  start: shipped

# To learn the levels from your corpus, as the paper does, in place of rewording:
# levels:
#   control: tags
#   simple: 25
#   complex: 25
#   length_buckets: true

training:
  optimizer: adam
  learning_rate: 0.001
  batch_size: 320
  batch_unit: tokens
  steps: 300
  warmup_steps: 8
  decay: linear
  clip: 1
  average_over: 20

run:
  validate_every: 50
  checkpoint_every: 10
  patience: 2
