# Written by `make generate` from models/mimiciv/treatment/ventilation.yml. Edit that, not this.
models:
- name: clif_common_ventilation
  description: '`ventilation` over CLIF''s inputs.'
  config:
    meta:
      shared_rule: ventilation
      options: [lone_items, ventilation_gap_count]
