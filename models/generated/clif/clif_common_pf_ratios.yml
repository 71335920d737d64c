# Written by `make generate` from models/mimiciv/score/steps/pf_ratios.yml. Edit that, not this.
models:
- name: clif_common_pf_ratios
  description: '`pf_ratios` over CLIF''s inputs.'
  config:
    meta:
      shared_rule: pf_ratios
      options: [respiration_without_gas]
