# Written by `make generate` from models/mimiciv/inputs/chronic_dialysis.yml. Edit that, not this.
models:
- name: m4bench_chronic_dialysis
  description: '`chronic_dialysis` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: chronic_dialysis
      options: [diagnosis_codes]
