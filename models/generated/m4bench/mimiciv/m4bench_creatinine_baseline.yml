# Written by `make generate` from models/mimiciv/measurement/creatinine_baseline.yml. Edit that, not this.
models:
- name: m4bench_creatinine_baseline
  description: '`creatinine_baseline` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: creatinine_baseline
      options: [baseline_creatinine_from, diagnosis_codes, labs_without_admission]
