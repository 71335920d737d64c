# Written by `make generate` from models/mimiciv/inputs/urine_starts.yml. Edit that, not this.
models:
- name: m4bench_urine_starts
  description: '`urine_starts` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: urine_starts
      options: [lone_items, urine_windows]
