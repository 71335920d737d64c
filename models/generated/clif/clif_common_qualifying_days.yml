# Written by `make generate` from models/mimiciv/sepsis/steps/qualifying_days.yml. Edit that, not this.
models:
- name: clif_common_qualifying_days
  description: '`qualifying_days` over CLIF''s inputs.'
  config:
    meta: {shared_rule: qualifying_days}
