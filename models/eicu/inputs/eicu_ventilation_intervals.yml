models:
  - name: eicu_ventilation_intervals
    description: Each episode of invasive ventilation, with its hospital admission at one made-up midnight.
    config:
      meta:
        grain: unit stay and episode
        key: [stay_id, starttime, endtime]
        row_count:
          equals: "@eicu_invasive_ventilation"
    data_tests: [checks]
