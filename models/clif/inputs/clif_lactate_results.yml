models:
  - name: clif_lactate_results
    description: A patient's highest valid lactate at each time.
    config:
      meta:
        grain: patient and time
        key: [subject_id, charttime]
        row_count:
          at_most: "@clif_lab_readings where variable = 'lactate'"
    data_tests: [checks]
