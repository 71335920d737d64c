# Written by `make generate` from models/eicu/treatment/eicu_ventilation.yml. Edit that, not this.
models:
- name: m4bench_eicu_ventilation
  description: '`eicu_ventilation` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: eicu_ventilation
      options: [ventilation_gap_count]
