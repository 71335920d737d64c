# Written by `make generate` from models/mimiciv/inputs/creatinine_results.yml. Edit that, not this.
models:
- name: m4bench_creatinine_results
  description: '`creatinine_results` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: creatinine_results
      options: [alternate_items, implausible_values, results_as_text]
