# Written by `make generate` from models/eicu/score/steps/eicu_oasis_inputs.yml. Edit that, not this.
models:
- name: m4bench_eicu_oasis_inputs
  description: '`eicu_oasis_inputs` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: eicu_oasis_inputs
      options: [apache_sentinel, no_artificial_airway, score_rules, unknown_values]
