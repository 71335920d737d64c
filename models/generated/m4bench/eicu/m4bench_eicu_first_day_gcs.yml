# Written by `make generate` from models/eicu/firstday/eicu_first_day_gcs.yml. Edit that, not this.
models:
- name: m4bench_eicu_first_day_gcs
  description: '`eicu_first_day_gcs` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: eicu_first_day_gcs
      options: [score_rules, unknown_values]
