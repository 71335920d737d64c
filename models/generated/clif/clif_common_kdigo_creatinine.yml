# Written by `make generate` from models/mimiciv/organfailure/kdigo_creatinine.yml. Edit that, not this.
models:
- name: clif_common_kdigo_creatinine
  description: '`kdigo_creatinine` over CLIF''s inputs.'
  config:
    meta: {shared_rule: kdigo_creatinine}
