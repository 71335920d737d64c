# Written by `make generate` from models/mimiciv/firstday/steps/first_day_sofa_values.yml. Edit that, not this.
models:
- name: m4bench_first_day_sofa_values
  description: '`first_day_sofa_values` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: first_day_sofa_values
      options: [sofa_infusions, threshold_arithmetic]
