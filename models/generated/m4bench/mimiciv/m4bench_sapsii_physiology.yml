# Written by `make generate` from models/mimiciv/score/steps/sapsii_physiology.yml. Edit that, not this.
models:
- name: m4bench_sapsii_physiology
  description: '`sapsii_physiology` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: sapsii_physiology
      options: [other_stays, part_day_urine]
