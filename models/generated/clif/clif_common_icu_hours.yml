# Written by `make generate` from models/mimiciv/demographics/steps/icu_hours.yml. Edit that, not this.
models:
- name: clif_common_icu_hours
  description: '`icu_hours` over CLIF''s inputs.'
  config:
    meta: {shared_rule: icu_hours}
