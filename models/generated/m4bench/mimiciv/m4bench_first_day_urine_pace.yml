# Written by `make generate` from models/mimiciv/firstday/steps/first_day_urine_pace.yml. Edit that, not this.
models:
- name: m4bench_first_day_urine_pace
  description: '`first_day_urine_pace` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: first_day_urine_pace
      options: [part_day_urine]
