# Written by `make generate` from models/eicu/measurement/eicu_pivoted_uo.yml. Edit that, not this.
models:
- name: m4bench_eicu_pivoted_uo
  description: '`eicu_pivoted_uo` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: eicu_pivoted_uo
      options: [alternate_items, implausible_values, negative_urine]
