# Written by `make generate` from models/mimiciv/inputs/baseline_patients.yml. Edit that, not this.
models:
- name: m4bench_baseline_patients
  description: '`baseline_patients` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: baseline_patients
      options: [diagnosis_codes]
