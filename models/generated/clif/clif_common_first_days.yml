# Written by `make generate` from models/mimiciv/firstday/steps/first_days.yml. Edit that, not this.
models:
- name: clif_common_first_days
  description: '`first_days` over CLIF''s inputs.'
  config:
    meta: {shared_rule: first_days}
