# Written by `make generate` from models/mimiciv/sepsis/suspicion_of_infection.yml. Edit that, not this.
models:
- name: m4bench_suspicion_of_infection
  description: '`suspicion_of_infection` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: suspicion_of_infection
      options: [culture_pairing, unnamed_culture]
