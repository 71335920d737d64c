# Written by `make generate` from models/mimiciv/score/sofa.yml. Edit that, not this.
models:
- name: m4bench_sofa
  description: '`sofa` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: sofa
      options: [sparse_urine, threshold_arithmetic]
