# Written by `make generate` from models/mimiciv/demographics/age.yml. Edit that, not this.
models:
- name: m4bench_age
  description: '`age` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: age
      options: [age_precision]
