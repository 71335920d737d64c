# Written by `make generate` from models/mimiciv/measurement/steps/urine_collections.yml. Edit that, not this.
models:
- name: clif_common_urine_collections
  description: '`urine_collections` over CLIF''s inputs.'
  config:
    meta: {shared_rule: urine_collections}
