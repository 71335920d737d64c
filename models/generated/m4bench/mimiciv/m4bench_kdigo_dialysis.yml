# Written by `make generate` from models/mimiciv/inputs/kdigo_dialysis.yml. Edit that, not this.
models:
- name: m4bench_kdigo_dialysis
  description: '`kdigo_dialysis` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: kdigo_dialysis
      options: [aki_dialysis]
