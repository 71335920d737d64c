# Written by `make generate` from models/mimiciv/inputs/sofa_evidence.yml. Edit that, not this.
models:
- name: m4bench_sofa_evidence
  description: '`sofa_evidence` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: sofa_evidence
      options: [labs_without_admission, overlapping_infusions, sofa_infusions, sparse_urine, threshold_arithmetic]
