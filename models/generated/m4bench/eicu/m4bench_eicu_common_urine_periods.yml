# Written by `make generate` from models/generated/eicu/eicu_common_urine_periods.yml. Edit that, not this.
models:
- name: m4bench_eicu_common_urine_periods
  description: '`eicu_common_urine_periods` under the options of the M4Bench paper, for the references.'
  config:
    meta: {copy_of: eicu_common_urine_periods}
