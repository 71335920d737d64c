# Written by `make generate` from models/mimiciv/inputs/urine_volumes.yml. Edit that, not this.
models:
- name: m4bench_urine_volumes
  description: '`urine_volumes` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: urine_volumes
      options: [alternate_items, negative_urine]
