# The paper's Tables 2 and 5, for 2 million pairs of OpenSubtitles2018 joined to Europarl. It has not
# been run. The paper validated on newstest2012 and 10,000 held-out subtitles: see validation.source.

base: ../paper.yaml

study:
  models: [models/baseline.yaml, models/tags-40-40.yaml, models/decoders-40-40.yaml]
  citation: >-
    Marchisio et al. 2019, Tables 2 and 5: newstest2013, after training on OpenSubtitles2018 and
    Europarl
  published:
    reference: {dale_chall: 8.11, grade: 9.49, ease: 59.83}
    baseline:
      neutral: {dale_chall: 7.61, grade: 9.15, ease: 63.40}
    tags-40-40:
      simple: {shift: -0.80}
      complex: {shift: 0.70}
    decoders-40-40:
      simple: {shift: -1.69}
      complex: {shift: 0.67}
