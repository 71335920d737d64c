models:
  - name: eicu_weight_readings
    description: Each plausible body weight, once however many tables repeat it.
    config:
      meta:
        grain: unit stay, time, type and weight
        options: [weight_precision]
        key: [stay_id, charttime, weight_type, weight]
        nullable_key: [charttime]
        row_count:
          at_most: "@eicu_weights"
        must:
          the weight is plausible: weight between 20 and 300
    data_tests: [checks]
