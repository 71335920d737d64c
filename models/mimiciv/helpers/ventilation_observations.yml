models:
  - name: ventilation_observations
    config:
      meta:
        key: []
        options: [noninvasive_mask_position]
