# Written by `make generate` from models/mimiciv/measurement/gcs.yml. Edit that, not this.
models:
- name: m4bench_gcs
  description: '`gcs` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: gcs
      options: [gcs_intubated, implausible_values, score_rules, unknown_values]
