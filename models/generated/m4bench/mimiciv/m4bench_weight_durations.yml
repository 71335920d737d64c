# Written by `make generate` from models/mimiciv/demographics/weight_durations.yml. Edit that, not this.
models:
- name: m4bench_weight_durations
  description: '`weight_durations` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: weight_durations
      options: [reversed_intervals]
