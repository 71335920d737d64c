# Written by `make generate` from models/mimiciv/measurement/vitalsign.yml. Edit that, not this.
models:
- name: m4bench_vitalsign
  description: '`vitalsign` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: vitalsign
      options: [alternate_items, implausible_values, temperature_rounding]
