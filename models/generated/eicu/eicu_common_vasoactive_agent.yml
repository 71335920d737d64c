# Written by `make generate` from models/mimiciv/medication/vasoactive_agent.yml. Edit that, not this.
models:
- name: eicu_common_vasoactive_agent
  description: '`vasoactive_agent` over eICU''s inputs.'
  config:
    meta: {shared_rule: vasoactive_agent}
