models:
  - name: hourly_results
    description: The latest recorded value of each laboratory variable, and when it was drawn.
    config:
      meta:
        grain: ICU stay and hour that brings a result
        key: [source, stay_id, hour]
    data_tests: [checks]
