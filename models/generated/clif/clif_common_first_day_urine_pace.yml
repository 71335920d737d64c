# Written by `make generate` from models/mimiciv/firstday/steps/first_day_urine_pace.yml. Edit that, not this.
models:
- name: clif_common_first_day_urine_pace
  description: '`first_day_urine_pace` over CLIF''s inputs.'
  config:
    meta: {shared_rule: first_day_urine_pace}
