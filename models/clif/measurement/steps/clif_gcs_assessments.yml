models:
  - name: clif_gcs_assessments
    description: >-
      Each GCS assessment of a stay. Its `total` is the charted one, or else the sum of the parts, and NULL where a verbal
      score of 0 marks it as untestable. `gcs` is the total that counts, by the option `gcs_intubated`.
    config:
      meta:
        grain: ICU stay and charting time
        options: [gcs_intubated]
        key: [stay_id, charttime]
        row_count:
          at_most: "@clif_assessment_readings"
        must:
          the total is on the scale: gcs between 3 and 15
          a testable total counts as it is: total is null or gcs = total
    data_tests: [checks]
