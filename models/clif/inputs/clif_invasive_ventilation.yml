models:
  - name: clif_invasive_ventilation
    description: Each episode of invasive ventilation.
    config:
      meta:
        grain: episode of invasive ventilation
        key: [stay_id, starttime]
        row_count:
          at_most: "@clif_ventilation"
    data_tests: [checks]
