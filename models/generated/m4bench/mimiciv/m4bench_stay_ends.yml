# Written by `make generate` from models/mimiciv/inputs/stay_ends.yml. Edit that, not this.
models:
- name: m4bench_stay_ends
  description: '`stay_ends` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: stay_ends
      options: [outside_stay]
