# Written by `make generate` from models/mimiciv/measurement/urine_output.yml. Edit that, not this.
models:
- name: clif_common_urine_output
  description: '`urine_output` over CLIF''s inputs.'
  config:
    meta:
      shared_rule: urine_output
      options: [negative_urine]
