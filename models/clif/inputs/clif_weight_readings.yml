models:
  - name: clif_weight_readings
    description: >-
      The weights of 20 to 300 kg from ICU entry to exit, and the hospitalization's nearest to entry, which stands for
      the one on arrival.
    config:
      meta:
        grain: ICU stay and weight reading
        key: []
        no_key: Readings can share a time.
        must:
          the weight is plausible: weight between 20 and 300
    data_tests: [checks]
