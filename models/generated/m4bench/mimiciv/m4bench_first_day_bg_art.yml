# Written by `make generate` from models/mimiciv/firstday/first_day_bg_art.yml. Edit that, not this.
models:
- name: m4bench_first_day_bg_art
  description: '`first_day_bg_art` under the options of the M4Bench paper, for the references.'
  config:
    meta: {copy_of: first_day_bg_art}
