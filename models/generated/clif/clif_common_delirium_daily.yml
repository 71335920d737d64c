# Written by `make generate` from models/mimiciv/organfailure/delirium_daily.yml. Edit that, not this.
models:
- name: clif_common_delirium_daily
  description: '`delirium_daily` over CLIF''s inputs.'
  config:
    meta:
      shared_rule: delirium_daily
      options: [coma_day]
