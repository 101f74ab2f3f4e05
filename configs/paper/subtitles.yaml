# The paper's Table 2, for 2 million pairs of OpenSubtitles2018. It has not been run.

base: ../paper.yaml

validation:
  held_out: 10000

study:
  models: [models/baseline.yaml]
  citation: "Marchisio et al. 2019, Table 2: newstest2013, after training on OpenSubtitles2018"
  published:
    reference: {dale_chall: 8.11, grade: 9.49, ease: 59.83}
    baseline:
      neutral: {dale_chall: 7.09, grade: 8.25, ease: 67.52}
