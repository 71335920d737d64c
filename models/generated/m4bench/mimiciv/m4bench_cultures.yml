# Written by `make generate` from models/mimiciv/inputs/cultures.yml. Edit that, not this.
models:
- name: m4bench_cultures
  description: '`cultures` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: cultures
      options: [screening_cultures]
