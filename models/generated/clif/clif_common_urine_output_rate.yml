# Written by `make generate` from models/mimiciv/measurement/urine_output_rate.yml. Edit that, not this.
models:
- name: clif_common_urine_output_rate
  description: '`urine_output_rate` over CLIF''s inputs.'
  config:
    meta:
      shared_rule: urine_output_rate
      options: [urine_windows]
