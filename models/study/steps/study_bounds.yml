models:
  - name: study_bounds
    description: The identifiers and bounds of every stay of the databases in this build.
    config:
      meta:
        grain: ICU stay
        key: [source, stay_id]
    data_tests: [checks]
