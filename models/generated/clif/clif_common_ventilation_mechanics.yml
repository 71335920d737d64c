# Written by `make generate` from models/mimiciv/measurement/ventilation_mechanics.yml. Edit that, not this.
models:
- name: clif_common_ventilation_mechanics
  description: '`ventilation_mechanics` over CLIF''s inputs.'
  config:
    meta: {shared_rule: ventilation_mechanics}
