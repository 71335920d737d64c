# Written by `make generate` from models/mimiciv/medication/norepinephrine_equivalent_dose.yml. Edit that, not this.
models:
- name: clif_common_norepinephrine_equivalent_dose
  description: '`norepinephrine_equivalent_dose` over CLIF''s inputs.'
  config:
    meta:
      shared_rule: norepinephrine_equivalent_dose
      options: [nee_formula]
