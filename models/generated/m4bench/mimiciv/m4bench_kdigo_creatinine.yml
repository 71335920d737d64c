# Written by `make generate` from models/mimiciv/organfailure/kdigo_creatinine.yml. Edit that, not this.
models:
- name: m4bench_kdigo_creatinine
  description: '`kdigo_creatinine` under the options of the M4Bench paper, for the references.'
  config:
    meta: {copy_of: kdigo_creatinine}
