# Written by `make generate` from models/mimiciv/treatment/extubation.yml. Edit that, not this.
models:
- name: clif_common_extubation
  description: '`extubation` over CLIF''s inputs.'
  config:
    meta:
      shared_rule: extubation
      options: [extubation_death_hours, extubation_gap_hours]
