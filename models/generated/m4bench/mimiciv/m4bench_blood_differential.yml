# Written by `make generate` from models/mimiciv/measurement/blood_differential.yml. Edit that, not this.
models:
- name: m4bench_blood_differential
  description: '`blood_differential` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: blood_differential
      options: [implausible_values, results_as_text]
