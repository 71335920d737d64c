# Written by `make generate` from models/mimiciv/organfailure/ards.yml. Edit that, not this.
models:
- name: clif_common_ards
  description: '`ards` over CLIF''s inputs.'
  config:
    meta:
      shared_rule: ards
      options: [ards_confirm_hours]
