# Written by `make generate` from models/mimiciv/sepsis/steps/culture_candidates.yml. Edit that, not this.
models:
- name: m4bench_culture_candidates
  description: '`culture_candidates` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: culture_candidates
      options: [culture_after_hours, culture_before_hours, simultaneous_culture]
