# Written by `make generate` from models/mimiciv/medication/steps/vasoactive_rows.yml. Edit that, not this.
models:
- name: m4bench_vasoactive_rows
  description: '`vasoactive_rows` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: vasoactive_rows
      options: [implausible_values]
