# Written by `make generate` from models/mimiciv/sepsis/suspicion_of_infection.yml. Edit that, not this.
models:
- name: clif_common_suspicion_of_infection
  description: '`suspicion_of_infection` over CLIF''s inputs.'
  config:
    meta:
      shared_rule: suspicion_of_infection
      options: [culture_pairing, unnamed_culture]
