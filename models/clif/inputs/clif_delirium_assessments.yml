models:
  - name: clif_delirium_assessments
    description: Each `RASS` and `cam_total` of a stay, also those that are rejected.
    config:
      meta:
        grain: charted value
        key: []
        no_key: Several values can share a time.
        row_count:
          at_most: "@clif_assessment_readings"
    data_tests: [checks]
