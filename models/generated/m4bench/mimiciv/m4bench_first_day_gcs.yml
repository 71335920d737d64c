# Written by `make generate` from models/mimiciv/firstday/first_day_gcs.yml. Edit that, not this.
models:
- name: m4bench_first_day_gcs
  description: '`first_day_gcs` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: first_day_gcs
      options: [gcs_intubated]
