# Written by `make generate` from models/generated/eicu/eicu_common_first_day_urine_pace.yml. Edit that, not this.
models:
- name: m4bench_eicu_common_first_day_urine_pace
  description: '`eicu_common_first_day_urine_pace` under the options of the M4Bench paper, for the references.'
  config:
    meta: {copy_of: eicu_common_first_day_urine_pace}
