# The paper's Tables 3, 4 and 8, for 14.7 million pairs of ParaCrawl. It has not been run whole.
#   ./llano reproduce configs/paper/full.yaml --corpus CORPUS --source newstest2013.es --reference newstest2013.en
# Any key of a training config may stand here. Each model's own keys are laid over them.

base: ../paper.yaml

study:
  start: null             # a config that is trained first, and that every model starts from
  test_lines: 0           # measure on so many lines of the test set, evenly spaced; 0 for all
  models:                 # the first is the baseline
    - models/baseline.yaml
    - models/tags-50-50.yaml
    - models/tags-30-30.yaml
    - models/tags-15-15.yaml
    - models/tags-15-15-oversampled.yaml
    - models/tags-13-13.yaml
    - models/decoders-50-50.yaml
    - models/decoders-50-50-oversampled.yaml
    - models/decoders-30-30.yaml
    - models/decoders-20-20.yaml
    - models/decoders-15-15.yaml
    - models/five-levels.yaml
  citation: >-
    Marchisio et al. 2019, Tables 3, 4, 5 and 8: newstest2013, after training on 14.7 million pairs
    of ParaCrawl
  published:              # shift is Dale-Chall less the baseline's
    reference: {dale_chall: 8.11, grade: 9.49, ease: 59.83}
    baseline:
      neutral: {dale_chall: 7.92, grade: 9.36, ease: 61.11, bleu: 27.38}
    tags-50-50:
      simple: {dale_chall: 7.72, grade: 9.15, ease: 62.87, bleu: 27.32}
      complex: {dale_chall: 8.21, grade: 9.53, ease: 59.72, bleu: 27.27}
    tags-30-30:
      simple: {dale_chall: 7.45, grade: 8.98, ease: 64.41, bleu: 27.14}
      complex: {dale_chall: 8.58, grade: 9.79, ease: 57.57, bleu: 27.09}
    tags-15-15:
      simple: {dale_chall: 7.26, grade: 8.80, ease: 65.60, bleu: 26.74, shift: -0.67}
      complex: {dale_chall: 8.72, grade: 9.83, ease: 56.57, bleu: 26.62, shift: 0.79}
    tags-15-15-oversampled:
      simple: {dale_chall: 6.96, grade: 8.45, ease: 67.78, bleu: 25.91}
      complex: {dale_chall: 8.96, grade: 9.93, ease: 55.42, bleu: 25.47}
    tags-13-13:
      simple: {dale_chall: 7.23, grade: 8.82, ease: 65.69, bleu: 26.71}
      complex: {dale_chall: 8.69, grade: 9.82, ease: 56.68, bleu: 26.74}
    decoders-50-50:
      simple: {dale_chall: 7.57, grade: 9.00, ease: 63.71, bleu: 26.41}
      complex: {dale_chall: 8.30, grade: 9.59, ease: 59.16, bleu: 26.71}
    decoders-50-50-oversampled:
      simple: {dale_chall: 7.41, grade: 8.87, ease: 64.59, bleu: 25.71}
      complex: {dale_chall: 8.43, grade: 9.66, ease: 58.46, bleu: 26.01}
    decoders-30-30:
      simple: {dale_chall: 7.22, grade: 8.60, ease: 66.18, bleu: 25.56}
      complex: {dale_chall: 8.72, grade: 9.84, ease: 56.79, bleu: 25.89}
    decoders-20-20:
      simple: {dale_chall: 6.69, grade: 7.97, ease: 69.75, bleu: 23.51}
      complex: {dale_chall: 9.05, grade: 9.99, ease: 54.99, bleu: 24.08}
    decoders-15-15:
      simple: {dale_chall: 5.93, grade: 7.30, ease: 74.24, bleu: 20.85, shift: -1.99}
      complex: {dale_chall: 9.36, grade: 10.16, ease: 53.19, bleu: 22.04, shift: 1.44}
    five-levels:
      very-simple: {dale_chall: 7.22, grade: 8.66, bleu: 26.81}
      simple: {dale_chall: 7.67, grade: 9.01, bleu: 27.14}
      neutral: {dale_chall: 8.10, grade: 9.34, bleu: 27.29}
      complex: {dale_chall: 8.49, grade: 9.61, bleu: 27.12}
      very-complex: {dale_chall: 9.06, grade: 10.03, bleu: 26.17}
