# Written by `make generate` from models/mimiciv/outcome/steps/icu_readmissions.yml. Edit that, not this.
models:
- name: eicu_common_icu_readmissions
  description: '`icu_readmissions` over eICU''s inputs.'
  config:
    meta: {shared_rule: icu_readmissions}
