# Written by `make generate` from models/mimiciv/score/steps/sofa_doses.yml. Edit that, not this.
models:
- name: m4bench_sofa_doses
  description: '`sofa_doses` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: sofa_doses
      options: [sofa_infusions, threshold_arithmetic]
