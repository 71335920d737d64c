# Written by `make generate` from models/mimiciv/inputs/weight_readings.yml. Edit that, not this.
models:
- name: m4bench_weight_readings
  description: '`weight_readings` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: weight_readings
      options: [alternate_items, implausible_values, weight_precision, weight_range]
