# Written by `make generate` from models/mimiciv/score/sirs.yml. Edit that, not this.
models:
- name: m4bench_sirs
  description: '`sirs` under the options of the M4Bench paper, for the references.'
  config:
    meta: {copy_of: sirs}
