# Written by `make generate` from models/mimiciv/organfailure/steps/ards_readings.yml. Edit that, not this.
models:
- name: clif_common_ards_readings
  description: '`ards_readings` over CLIF''s inputs.'
  config:
    meta: {shared_rule: ards_readings}
