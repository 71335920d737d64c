# Written by `make generate` from models/mimiciv/medication/phenylephrine.yml. Edit that, not this.
models:
- name: m4bench_phenylephrine
  description: '`phenylephrine` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: phenylephrine
      options: [alternate_items, zero_rate]
