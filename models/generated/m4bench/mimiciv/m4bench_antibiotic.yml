# Written by `make generate` from models/mimiciv/medication/antibiotic.yml. Edit that, not this.
models:
- name: m4bench_antibiotic
  description: '`antibiotic` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: antibiotic
      options: [antibiotic_antifungals, drug_lists, reversed_intervals]
