adapter: {checkpoint: checkpoint, precision: fp32}
training: {optimizer: adam, learning_rate: 0.02, batch_size: 8, steps: 40, clip: 1}
run: {threads: 1, precision: fp32, validate_every: 1000, checkpoint_every: 2}
