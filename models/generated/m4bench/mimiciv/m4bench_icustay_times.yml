# Written by `make generate` from models/mimiciv/demographics/icustay_times.yml. Edit that, not this.
models:
- name: m4bench_icustay_times
  description: '`icustay_times` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: icustay_times
      options: [outside_stay]
