# Written by `make generate` from models/mimiciv/organfailure/delirium_daily.yml. Edit that, not this.
models:
- name: eicu_common_delirium_daily
  description: '`delirium_daily` over eICU''s inputs.'
  config:
    meta:
      shared_rule: delirium_daily
      options: [coma_day]
