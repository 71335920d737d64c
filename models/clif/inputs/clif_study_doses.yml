models:
  - name: clif_study_doses
    description: >-
      The total vasopressor dose in each interval in which one ran.
    config:
      meta:
        grain: interval at one dose
        key: []
        no_key: Orders that are kept apart give an interval several doses.
        row_count:
          equals: "@clif_norepinephrine_equivalent_dose"
    data_tests: [checks]
