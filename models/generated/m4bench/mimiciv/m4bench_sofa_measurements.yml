# Written by `make generate` from models/mimiciv/inputs/sofa_measurements.yml. Edit that, not this.
models:
- name: m4bench_sofa_measurements
  description: '`sofa_measurements` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: sofa_measurements
      options: [labs_without_admission]
