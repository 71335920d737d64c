# Written by `make generate` from models/mimiciv/treatment/ventilation.yml. Edit that, not this.
models:
- name: m4bench_ventilation
  description: '`ventilation` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: ventilation
      options: [lone_items, ventilation_gap_count]
