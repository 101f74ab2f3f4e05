data.corpus: corpus.tsv
validation.held_out: 8
subwords.merges: 300
levels: {control: tags, simple: 35, complex: 35, length_buckets: true}
model: {width: 16, layers: 1, bidirectional: true, tied_embeddings: true, lexical_shortcut: true, dropout: 0}
start.priors: true
training: {optimizer: adam, learning_rate: 0.02, batch_size: 16, steps: 200, clip: 1}
run: {device: cpu, threads: 1, validate_every: 200}
