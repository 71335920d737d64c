# Written by `make generate` from models/mimiciv/organfailure/kdigo_stages.yml. Edit that, not this.
models:
- name: clif_common_kdigo_stages
  description: '`kdigo_stages` over CLIF''s inputs.'
  config:
    meta:
      shared_rule: kdigo_stages
      options: [aki_high_creatinine_needs, threshold_arithmetic]
