# Written by `make generate` from models/mimiciv/demographics/weight_durations.yml. Edit that, not this.
models:
- name: clif_common_weight_durations
  description: '`weight_durations` over CLIF''s inputs.'
  config:
    meta:
      shared_rule: weight_durations
      options: [reversed_intervals]
