# Written by `make generate` from models/eicu/score/eicu_oasis.yml. Edit that, not this.
models:
- name: m4bench_eicu_oasis
  description: '`eicu_oasis` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: eicu_oasis
      options: [band_gaps, oasis_vital_signs, part_day_urine, score_rules]
