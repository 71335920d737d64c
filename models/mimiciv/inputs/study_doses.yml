models:
  - name: study_doses
    description: >-
      The total vasopressor dose in each interval in which one ran. Intervals are not cut to the stay. They may have the
      same ends, but do not otherwise overlap.
    config:
      meta:
        grain: interval at one dose
        key: []
        no_key: Orders that are kept apart give an interval several doses.
        row_count:
          equals: "@norepinephrine_equivalent_dose"
    data_tests: [checks]
    columns:
      - {name: stay_id, description: "The ICU stay."}
      - {name: starttime, description: "The start of the interval."}
      - {name: endtime, description: "Its end."}
      - {name: dose, description: "As norepinephrine; NULL if it is unknown.", config: {meta: {unit: mcg/kg/min}}}
