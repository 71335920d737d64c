# Written by `make generate` from models/mimiciv/organfailure/kdigo_creatinine.yml. Edit that, not this.
models:
- name: eicu_common_kdigo_creatinine
  description: '`kdigo_creatinine` over eICU''s inputs.'
  config:
    meta: {shared_rule: kdigo_creatinine}
