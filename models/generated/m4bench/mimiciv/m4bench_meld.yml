# Written by `make generate` from models/mimiciv/organfailure/meld.yml. Edit that, not this.
models:
- name: m4bench_meld
  description: '`meld` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: meld
      options: [score_rules, unknown_values]
