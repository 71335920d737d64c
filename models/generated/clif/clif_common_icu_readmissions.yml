# Written by `make generate` from models/mimiciv/outcome/steps/icu_readmissions.yml. Edit that, not this.
models:
- name: clif_common_icu_readmissions
  description: '`icu_readmissions` over CLIF''s inputs.'
  config:
    meta: {shared_rule: icu_readmissions}
