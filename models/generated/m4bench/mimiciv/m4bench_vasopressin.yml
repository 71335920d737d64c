# Written by `make generate` from models/mimiciv/medication/vasopressin.yml. Edit that, not this.
models:
- name: m4bench_vasopressin
  description: '`vasopressin` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: vasopressin
      options: [zero_rate]
