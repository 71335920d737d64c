# Written by `make generate` from models/mimiciv/score/steps/pf_ratios.yml. Edit that, not this.
models:
- name: eicu_common_pf_ratios
  description: '`pf_ratios` over eICU''s inputs.'
  config:
    meta:
      shared_rule: pf_ratios
      options: [respiration_without_gas]
