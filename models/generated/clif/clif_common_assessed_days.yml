# Written by `make generate` from models/mimiciv/organfailure/steps/assessed_days.yml. Edit that, not this.
models:
- name: clif_common_assessed_days
  description: '`assessed_days` over CLIF''s inputs.'
  config:
    meta: {shared_rule: assessed_days}
