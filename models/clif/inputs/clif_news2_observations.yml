models:
  - name: clif_news2_observations
    description: What NEWS2 reads of the vital signs, the device and the GCS at each time.
    config:
      meta:
        grain: ICU stay and time
        key: [stay_id, charttime]
        row_count:
          at_least: "@clif_gcs_assessments"
    data_tests: [checks]
