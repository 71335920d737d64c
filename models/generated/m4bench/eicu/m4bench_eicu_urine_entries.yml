# Written by `make generate` from models/eicu/measurement/steps/eicu_urine_entries.yml. Edit that, not this.
models:
- name: m4bench_eicu_urine_entries
  description: '`eicu_urine_entries` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: eicu_urine_entries
      options: [negative_urine]
