# Written by `make generate` from models/mimiciv/medication/milrinone.yml. Edit that, not this.
models:
- name: m4bench_milrinone
  description: '`milrinone` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: milrinone
      options: [zero_rate]
