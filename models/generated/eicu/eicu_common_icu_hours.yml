# Written by `make generate` from models/mimiciv/demographics/steps/icu_hours.yml. Edit that, not this.
models:
- name: eicu_common_icu_hours
  description: '`icu_hours` over eICU''s inputs.'
  config:
    meta: {shared_rule: icu_hours}
