models:
  - name: clif_esofa_results
    description: A patient's largest valid creatinine, bilirubin, platelet count and lactate at each time.
    config:
      meta:
        grain: patient, time and measure
        options: [clif_timezone]
        key: [subject_id, charttime, measure]
        row_count:
          at_most: "@clif_lab_readings"
    data_tests: [checks]
