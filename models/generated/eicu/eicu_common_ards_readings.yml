# Written by `make generate` from models/mimiciv/organfailure/steps/ards_readings.yml. Edit that, not this.
models:
- name: eicu_common_ards_readings
  description: '`ards_readings` over eICU''s inputs.'
  config:
    meta: {shared_rule: ards_readings}
