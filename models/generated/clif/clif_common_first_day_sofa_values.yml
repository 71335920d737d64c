# Written by `make generate` from models/mimiciv/firstday/steps/first_day_sofa_values.yml. Edit that, not this.
models:
- name: clif_common_first_day_sofa_values
  description: '`first_day_sofa_values` over CLIF''s inputs.'
  config:
    meta:
      shared_rule: first_day_sofa_values
      options: [sofa_infusions, threshold_arithmetic]
