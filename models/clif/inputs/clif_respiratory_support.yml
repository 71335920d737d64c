models:
  - name: clif_respiratory_support
    description: Each episode of invasive or non-invasive ventilation, or of high-flow oxygen.
    config:
      meta:
        grain: ICU stay and episode
        key: [stay_id, starttime]
        row_count:
          at_most: "@clif_ventilation"
    data_tests: [checks]
