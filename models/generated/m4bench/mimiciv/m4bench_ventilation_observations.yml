# Written by `make generate` from models/mimiciv/treatment/steps/ventilation_observations.yml. Edit that, not this.
models:
- name: m4bench_ventilation_observations
  description: '`ventilation_observations` under the options of the M4Bench paper, for the references.'
  config:
    meta:
      copy_of: ventilation_observations
      options: [alternate_items, noninvasive_mask_position, ventilation_ranking]
