# Written by `make generate` from models/mimiciv/measurement/steps/judged_urine.yml. Edit that, not this.
models:
- name: clif_common_judged_urine
  description: '`judged_urine` over CLIF''s inputs.'
  config:
    meta: {shared_rule: judged_urine}
