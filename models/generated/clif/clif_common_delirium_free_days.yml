# Written by `make generate` from models/mimiciv/outcome/delirium_free_days.yml. Edit that, not this.
models:
- name: clif_common_delirium_free_days
  description: '`delirium_free_days` over CLIF''s inputs.'
  config:
    meta:
      shared_rule: delirium_free_days
      options: [free_days_death]
