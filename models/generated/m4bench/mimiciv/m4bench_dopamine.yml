# Written by `make generate` from models/mimiciv/medication/dopamine.yml. Edit that, not this.
models:
- name: m4bench_dopamine
  description: '`dopamine` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: dopamine
      options: [zero_rate]
