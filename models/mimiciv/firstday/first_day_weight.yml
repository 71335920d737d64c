models:
  - name: first_day_weight
    description: >
      Body weight over a stay's periods in `weight_durations` that start no later than 24 hours after ICU entry. Each
      weight counts once, however long it holds.
    config:
      tags: [mimic_code]
      meta:
        grain: ICU stay
        options: [repeated_readings]
        key: [stay_id]
        row_count:
          one_row_per: "@stg_icustays"
        must:
          weights are in order: weight_min <= weight_max
          there is a mean exactly when there is a weight: (weight is null) = (weight_min is null)
        known_rows: {demo: 140, v2.2: 73181, v3.1: 94458}
        methods: >-
          The mean, lowest and highest body weight in force up to {first_days.hours_after} hours after ICU entry. A
          stay's first weight counted however late it was charted.
        citations:
          - mimic-code (MIT Laboratory for Computational Physiology), concept first_day_weight
        limits:
          - >-
            A stay's first weight is dated back to before ICU entry, so one measured days later can appear here. Beware
            of this in prediction.
    data_tests: [checks]
    columns:
      - {name: subject_id, description: '{{ doc("subject_id") }}'}
      - {name: stay_id, description: '{{ doc("stay_id") }}'}
      - {name: weight_admit, description: The mean of the admission weights., config: {meta: {unit: kg}}}
      - {name: weight, description: The mean of the admission and daily weights., config: {meta: {unit: kg}}}
      - {name: weight_min, description: The lowest weight of either kind., config: {meta: {unit: kg}}}
      - {name: weight_max, description: The highest weight of either kind., config: {meta: {unit: kg}}}
