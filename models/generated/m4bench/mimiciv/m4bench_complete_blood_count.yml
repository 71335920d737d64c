# Written by `make generate` from models/mimiciv/measurement/complete_blood_count.yml. Edit that, not this.
models:
- name: m4bench_complete_blood_count
  description: '`complete_blood_count` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: complete_blood_count
      options: [alternate_items, implausible_values, results_as_text, true_zeros]
