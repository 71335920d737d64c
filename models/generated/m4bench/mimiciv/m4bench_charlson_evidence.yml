# Written by `make generate` from models/mimiciv/inputs/charlson_evidence.yml. Edit that, not this.
models:
- name: m4bench_charlson_evidence
  description: '`charlson_evidence` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: charlson_evidence
      options: [diagnosis_codes]
