# Written by `make generate` from models/mimiciv/sepsis/steps/esofa_days.yml. Edit that, not this.
models:
- name: clif_common_esofa_days
  description: '`esofa_days` over CLIF''s inputs.'
  config:
    meta: {shared_rule: esofa_days}
