# Written by `make generate` from models/mimiciv/measurement/bg.yml. Edit that, not this.
models:
- name: m4bench_bg
  description: '`bg` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: bg
      options: [alternate_items, fio2_range, gas_ratios, implausible_values, lone_items, results_as_text, threshold_arithmetic]
