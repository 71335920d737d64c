# Written by `make generate` from models/mimiciv/measurement/urine_output_rate.yml. Edit that, not this.
models:
- name: eicu_common_urine_output_rate
  description: '`urine_output_rate` over eICU''s inputs.'
  config:
    meta:
      shared_rule: urine_output_rate
      options: [urine_windows]
