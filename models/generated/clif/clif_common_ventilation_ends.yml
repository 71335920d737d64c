# Written by `make generate` from models/mimiciv/treatment/steps/ventilation_ends.yml. Edit that, not this.
models:
- name: clif_common_ventilation_ends
  description: '`ventilation_ends` over CLIF''s inputs.'
  config:
    meta: {shared_rule: ventilation_ends}
