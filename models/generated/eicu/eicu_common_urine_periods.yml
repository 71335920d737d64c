# Written by `make generate` from models/mimiciv/measurement/steps/urine_periods.yml. Edit that, not this.
models:
- name: eicu_common_urine_periods
  description: '`urine_periods` over eICU''s inputs.'
  config:
    meta: {shared_rule: urine_periods}
