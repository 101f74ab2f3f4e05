# The paper's Table 2, for Europarl. It has not been run. The paper validated on newstest2012: see
# validation.source.

base: ../paper.yaml

study:
  models: [models/baseline.yaml]
  citation: "Marchisio et al. 2019, Table 2: newstest2013, after training on Europarl"
  published:
    reference: {dale_chall: 8.11, grade: 9.49, ease: 59.83}
    baseline:
      neutral: {dale_chall: 7.75, grade: 9.48, ease: 61.84}
