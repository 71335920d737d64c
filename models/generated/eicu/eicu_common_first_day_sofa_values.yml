# Written by `make generate` from models/mimiciv/firstday/steps/first_day_sofa_values.yml. Edit that, not this.
models:
- name: eicu_common_first_day_sofa_values
  description: '`first_day_sofa_values` over eICU''s inputs.'
  config:
    meta:
      shared_rule: first_day_sofa_values
      options: [sofa_infusions, threshold_arithmetic]
