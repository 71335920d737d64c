# Written by `make generate` from models/mimiciv/medication/norepinephrine.yml. Edit that, not this.
models:
- name: m4bench_norepinephrine
  description: '`norepinephrine` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: norepinephrine
      options: [zero_rate]
