# Written by `make generate` from models/mimiciv/medication/dobutamine.yml. Edit that, not this.
models:
- name: m4bench_dobutamine
  description: '`dobutamine` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: dobutamine
      options: [zero_rate]
