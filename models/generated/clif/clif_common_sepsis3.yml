# Written by `make generate` from models/mimiciv/sepsis/sepsis3.yml. Edit that, not this.
models:
- name: clif_common_sepsis3
  description: '`sepsis3` over CLIF''s inputs.'
  config:
    meta:
      shared_rule: sepsis3
      options: [antibiotics_before_icu, sepsis_hours_after, sepsis_hours_before, sepsis_organ_dysfunction]
