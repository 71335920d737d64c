# Written by `make generate` from models/mimiciv/medication/epinephrine.yml. Edit that, not this.
models:
- name: m4bench_epinephrine
  description: '`epinephrine` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: epinephrine
      options: [zero_rate]
