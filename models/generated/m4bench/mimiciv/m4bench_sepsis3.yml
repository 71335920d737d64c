# Written by `make generate` from models/mimiciv/sepsis/sepsis3.yml. Edit that, not this.
models:
- name: m4bench_sepsis3
  description: '`sepsis3` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: sepsis3
      options: [antibiotics_before_icu, sepsis_hours_after, sepsis_hours_before, sepsis_organ_dysfunction]
