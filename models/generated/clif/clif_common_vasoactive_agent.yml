# Written by `make generate` from models/mimiciv/medication/vasoactive_agent.yml. Edit that, not this.
models:
- name: clif_common_vasoactive_agent
  description: '`vasoactive_agent` over CLIF''s inputs.'
  config:
    meta:
      shared_rule: vasoactive_agent
      options: [overlapping_infusions]
