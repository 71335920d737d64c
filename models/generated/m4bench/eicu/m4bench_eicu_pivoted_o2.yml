# Written by `make generate` from models/eicu/measurement/eicu_pivoted_o2.yml. Edit that, not this.
models:
- name: m4bench_eicu_pivoted_o2
  description: '`eicu_pivoted_o2` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: eicu_pivoted_o2
      options: [results_as_text]
