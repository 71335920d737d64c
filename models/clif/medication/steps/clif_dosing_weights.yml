models:
  - name: clif_dosing_weights
    description: >-
      The weight at each time that an infusion is charted, if the hospitalization has one. It is `known_from` that
      time, or from the first weighing if that is later.
    config:
      meta:
        grain: hospitalization and time of an infusion's row
        key: [hadm_id, charttime]
        row_count:
          at_most: "@clif_infusion_entries"
        must:
          there is a weight: weight is not null
    data_tests: [checks]
