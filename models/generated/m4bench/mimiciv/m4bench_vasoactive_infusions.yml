# Written by `make generate` from models/mimiciv/inputs/vasoactive_infusions.yml. Edit that, not this.
models:
- name: m4bench_vasoactive_infusions
  description: '`vasoactive_infusions` under the options of the M4Bench paper, for the references.'
  config:
    meta: {copy_of: vasoactive_infusions}
