# Written by `make generate` from models/mimiciv/demographics/weight_durations.yml. Edit that, not this.
models:
- name: eicu_common_weight_durations
  description: '`weight_durations` over eICU''s inputs.'
  config:
    meta:
      shared_rule: weight_durations
      options: [reversed_intervals]
