# Written by `make generate` from models/mimiciv/inputs/first_day_sofa_measurements.yml. Edit that, not this.
models:
- name: m4bench_first_day_sofa_measurements
  description: '`first_day_sofa_measurements` under the options of the M4Bench paper, for the references.'
  config:
    meta: {copy_of: first_day_sofa_measurements}
