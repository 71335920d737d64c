# Written by `make generate` from models/mimiciv/measurement/steps/judged_urine.yml. Edit that, not this.
models:
- name: m4bench_judged_urine
  description: '`judged_urine` under the options of the M4Bench paper, for the references.'
  config:
    meta: {copy_of: judged_urine}
