# The paper's recipe, with 15-15 tags, and the reference for every key. A key that is left out takes
# the value shown here, except levels.control, which is none. Paths are relative to this file.
#   ./llano train configs/paper.yaml --corpus CORPUS

# base: other.yaml        # a config whose keys this one inherits; or a list, of which the last wins
seed: 1                   # decides the first weights, held-out pairs, batches and dropout

data:
  source_language: es     # an ISO 639-1 code; es, fr, de, it and pt have tokenizing rules of their own
  target_language: en     # the only one so far: the readability formulas are those of English
  corpus: []              # TSV files or folders of them, plain or gzip; --corpus replaces them
  source: []              # or files of source text,
  target: []              # and the English files that match them line for line
  max_length: 100         # of either side, in words and again in subwords
  max_ratio: 9            # of the longer side to the shorter

validation:
  corpus: []              # as under data; the paper used 3,000 held-out lines for ParaCrawl
  source: []
  target: []
  held_out: 3000          # pairs taken from the corpus if none is given here; at most a tenth

subwords:
  merges: 32000           # BPE, learnt from both languages together
  min_count: 1            # a piece rarer than this in a language is split further; 1 keeps all
  codes: null             # a codes file of subword-nmt, used instead of learning merges

levels:
  control: tags           # none (the baseline), tags (section 4.1) or decoders (4.2)
  score: dale_chall       # or flesch_kincaid, flesch_reading_ease
  rules: textstat         # or standard; see docs/readability.md
  very_simple: 0          # the percentage of pairs at each level, from the easiest;
  simple: 15              # the rest are neutral under tags, and left out under decoders
  complex: 15
  very_complex: 0
  oversample: 1           # how often an extreme pair occurs in an epoch; 3 for the starred rows
  extremes: 0             # the percentage at each end that is extreme; 0 for the outermost levels
  length_buckets: false   # rank a sentence only among those of about its length

model:
  width: 500              # of embeddings and of LSTM states
  layers: 2               # in the encoder and in each decoder
  bidirectional: false    # two encoder LSTMs of half the width
  tied_embeddings: false  # one table for source, target and output
  lexical_shortcut: false # attention also sees the source's embeddings
  dropout: 0.3
  label_smoothing: 0

start:
  priors: false           # begin with piece frequencies, open forget gates and a path for copying
  from: null              # an earlier run's folder: take its subwords and weights instead

training:
  optimizer: sgd          # or adam; or muon, which learns fastest, and leaves embeddings to Adam
  learning_rate: 1.0      # 0.001 if left out under adam or muon
  batch_size: 64          # for each process; 2000 if left out under tokens
  batch_unit: sentences   # or tokens, of the target
  steps: 200000           # at most
  warmup_steps: 0
  decay: halve            # or linear, to zero after the last step
  decay_from: 50000       # 0 if left out under linear
  decay_every: 10000      # steps between halvings
  clip: 5                 # the gradient's greatest norm; 0 for no clipping
  average_over: 0         # validate and save a moving average over about so many steps; 0 for none

run:                      # these, but for processes, may change when a run is resumed
  device: auto            # or cpu, cuda
  precision: fp32         # of matrix products; or bf16; or auto, for bf16 on a CPU with AVX-512 BF16
  threads: 0              # for each process; 0 shares out all the cores
  processes: 1            # each is started with its own --rank
  address: 127.0.0.1      # where this process listens for the others
  validate_every: 10000   # steps
  checkpoint_every: 1000  # steps
  patience: 4             # stop after so many validations without a new best; 0 for never
  max_minutes: 0          # stop after so long, ready to resume; 0 for no limit
