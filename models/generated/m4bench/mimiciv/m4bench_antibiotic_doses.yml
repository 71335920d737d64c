# Written by `make generate` from models/mimiciv/inputs/antibiotic_doses.yml. Edit that, not this.
models:
- name: m4bench_antibiotic_doses
  description: '`antibiotic_doses` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: antibiotic_doses
      options: [antibiotic_antifungals, drug_lists]
