models:
  - name: study_stays
    description: One row for each ICU stay.
    config:
      alias: stays
      meta:
        grain: ICU stay
        key: [source, stay_id]
    data_tests: [guarantees]
