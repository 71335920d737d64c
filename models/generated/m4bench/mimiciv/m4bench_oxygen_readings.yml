# Written by `make generate` from models/mimiciv/inputs/oxygen_readings.yml. Edit that, not this.
models:
- name: m4bench_oxygen_readings
  description: '`oxygen_readings` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: oxygen_readings
      options: [implausible_values, results_as_text]
