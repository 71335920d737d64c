models:
  - name: eicu_weight_durations
    config:
      meta:
        key: []
        options: [weight_precision]
