# Written by `make generate` from models/mimiciv/measurement/creatinine_baseline.yml. Edit that, not this.
models:
- name: m4bench_creatinine_baseline
  description: '`creatinine_baseline` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: creatinine_baseline
      options: [baseline_creatinine_from, unknown_values]
