# Written by `make generate` from models/mimiciv/inputs/oximetry.yml. Edit that, not this.
models:
- name: m4bench_oximetry
  description: '`oximetry` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: oximetry
      options: [fio2_range, respiration_without_gas]
