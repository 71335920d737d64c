models:
  - name: weight_readings
    description: Each body weight that can be believed, whenever it was taken.
    config:
      meta:
        grain: weight reading
        options: [alternate_items, implausible_values, weight_precision, weight_range]
        key: []
        no_key: Readings can share a time, and repeated readings are kept.
        row_count:
          at_most: >-
            @stg_chartevents where itemid in (select itemid from @chart_items where concept = 'weight_durations')
        must:
          the weight is present and not negative: weight is not null and weight >= 0
          the weight is an admission or a daily one: weight_type in ('admit', 'daily')
        stated:
          gram_decimals: rounded('weight', <n>)
    data_tests: [checks]
    columns:
      - {name: stay_id, description: The ICU stay.}
      - {name: charttime, description: When the weight was taken.}
      - {name: weight_type, description: "`admit` for a weight that stands for the one on arrival, otherwise `daily`."}
      - {name: weight, description: "Body weight, by default to the gram.", config: {meta: {unit: kg}}}
