models:
  - name: weight_durations
    config:
      tags: [mimic_code]
      meta:
        key: []
        options: [weight_range, weight_precision]
