# Written by `make generate` from models/mimiciv/sepsis/steps/antibiotic_courses.yml. Edit that, not this.
models:
- name: m4bench_antibiotic_courses
  description: '`antibiotic_courses` under the options of the M4Bench paper, for the references.'
  config:
    meta: {copy_of: antibiotic_courses}
