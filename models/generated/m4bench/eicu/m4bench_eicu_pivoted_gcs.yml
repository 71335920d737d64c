# Written by `make generate` from models/eicu/measurement/eicu_pivoted_gcs.yml. Edit that, not this.
models:
- name: m4bench_eicu_pivoted_gcs
  description: '`eicu_pivoted_gcs` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: eicu_pivoted_gcs
      options: [implausible_values]
