# Written by `make generate` from models/mimiciv/inputs/invasive_ventilation.yml. Edit that, not this.
models:
- name: m4bench_invasive_ventilation
  description: '`invasive_ventilation` under the options of the M4Bench paper, for the references.'
  config:
    meta: {copy_of: invasive_ventilation}
