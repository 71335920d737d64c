# Written by `make generate` from models/mimiciv/firstday/steps/first_day_sofa_inputs.yml. Edit that, not this.
models:
- name: m4bench_first_day_sofa_inputs
  description: '`first_day_sofa_inputs` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: first_day_sofa_inputs
      options: [overlapping_infusions, sofa_infusions]
