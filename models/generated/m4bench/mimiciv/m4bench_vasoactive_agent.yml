# Written by `make generate` from models/mimiciv/medication/vasoactive_agent.yml. Edit that, not this.
models:
- name: m4bench_vasoactive_agent
  description: '`vasoactive_agent` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: vasoactive_agent
      options: [overlapping_infusions]
