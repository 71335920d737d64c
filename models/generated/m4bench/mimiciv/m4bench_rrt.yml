# Written by `make generate` from models/mimiciv/treatment/rrt.yml. Edit that, not this.
models:
- name: m4bench_rrt
  description: '`rrt` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: rrt
      options: [dialysis_catheter]
