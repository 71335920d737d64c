# Written by `make generate` from models/mimiciv/inputs/antibiotic_orders.yml. Edit that, not this.
models:
- name: m4bench_antibiotic_orders
  description: '`antibiotic_orders` under the options of the M4Bench paper, for the references.'
  config:
    meta: {copy_of: antibiotic_orders}
