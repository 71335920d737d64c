# Written by `make generate` from models/mimiciv/sepsis/adult_sepsis_event.yml. Edit that, not this.
models:
- name: clif_common_adult_sepsis_event
  description: '`adult_sepsis_event` over CLIF''s inputs.'
  config:
    meta:
      shared_rule: adult_sepsis_event
      options: [ase_lactate]
