# Written by `make generate` from models/mimiciv/inputs/sofa_infusions.yml. Edit that, not this.
models:
- name: m4bench_sofa_infusions
  description: '`sofa_infusions` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: sofa_infusions
      options: [overlapping_infusions]
