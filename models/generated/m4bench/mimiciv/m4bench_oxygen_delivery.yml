# Written by `make generate` from models/mimiciv/measurement/oxygen_delivery.yml. Edit that, not this.
models:
- name: m4bench_oxygen_delivery
  description: '`oxygen_delivery` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: oxygen_delivery
      options: [implausible_values, lone_items, oxygen_device_order]
