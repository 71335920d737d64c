# Written by `make generate` from models/eicu/inputs/eicu_urine_output.yml. Edit that, not this.
models:
- name: m4bench_eicu_urine_output
  description: '`eicu_urine_output` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: eicu_urine_output
      options: [negative_urine]
