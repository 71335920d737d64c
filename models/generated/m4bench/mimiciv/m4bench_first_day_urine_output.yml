# Written by `make generate` from models/mimiciv/firstday/first_day_urine_output.yml. Edit that, not this.
models:
- name: m4bench_first_day_urine_output
  description: '`first_day_urine_output` under the options of the M4Bench paper, for the references.'
  config:
    meta: {copy_of: first_day_urine_output}
