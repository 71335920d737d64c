models:
  - name: eicu_respiratory_support
    description: Each episode of invasive or non-invasive ventilation, or of high-flow oxygen.
    config:
      meta:
        grain: unit stay and episode
        key: [stay_id, starttime]
        row_count:
          at_most: "@eicu_ventilation"
    data_tests: [checks]
