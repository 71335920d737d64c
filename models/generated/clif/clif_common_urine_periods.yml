# Written by `make generate` from models/mimiciv/measurement/steps/urine_periods.yml. Edit that, not this.
models:
- name: clif_common_urine_periods
  description: '`urine_periods` over CLIF''s inputs.'
  config:
    meta: {shared_rule: urine_periods}
