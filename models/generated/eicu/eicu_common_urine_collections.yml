# Written by `make generate` from models/mimiciv/measurement/steps/urine_collections.yml. Edit that, not this.
models:
- name: eicu_common_urine_collections
  description: '`urine_collections` over eICU''s inputs.'
  config:
    meta: {shared_rule: urine_collections}
