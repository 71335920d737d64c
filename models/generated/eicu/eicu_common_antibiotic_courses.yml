# Written by `make generate` from models/mimiciv/sepsis/steps/antibiotic_courses.yml. Edit that, not this.
models:
- name: eicu_common_antibiotic_courses
  description: '`antibiotic_courses` over eICU''s inputs.'
  config:
    meta: {shared_rule: antibiotic_courses}
