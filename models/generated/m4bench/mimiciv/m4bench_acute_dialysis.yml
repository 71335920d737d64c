# Written by `make generate` from models/mimiciv/inputs/acute_dialysis.yml. Edit that, not this.
models:
- name: m4bench_acute_dialysis
  description: '`acute_dialysis` under the options of the M4Bench paper, for the references.'
  config:
    meta: {copy_of: acute_dialysis}
