# Written by `make generate` from models/eicu/treatment/steps/eicu_ventilation_observations.yml. Edit that, not this.
models:
- name: m4bench_eicu_ventilation_observations
  description: '`eicu_ventilation_observations` under the options of the M4Bench paper, for the references.'
  config:
    meta: {copy_of: eicu_ventilation_observations}
