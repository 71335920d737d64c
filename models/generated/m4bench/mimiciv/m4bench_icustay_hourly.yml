# Written by `make generate` from models/mimiciv/demographics/icustay_hourly.yml. Edit that, not this.
models:
- name: m4bench_icustay_hourly
  description: '`icustay_hourly` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: icustay_hourly
      options: [lone_items, stay_hour_count]
