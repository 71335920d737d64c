# Written by `make generate` from models/mimiciv/demographics/steps/icu_days.yml. Edit that, not this.
models:
- name: clif_common_icu_days
  description: '`icu_days` over CLIF''s inputs.'
  config:
    meta: {shared_rule: icu_days}
