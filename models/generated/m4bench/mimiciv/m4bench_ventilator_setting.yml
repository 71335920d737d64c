# Written by `make generate` from models/mimiciv/measurement/ventilator_setting.yml. Edit that, not this.
models:
- name: m4bench_ventilator_setting
  description: '`ventilator_setting` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: ventilator_setting
      options: [implausible_values]
