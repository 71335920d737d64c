models:
  - name: clif_sofa_measurements
    description: The laboratory results, mean pressures and GCS totals that SOFA may score.
    config:
      meta:
        grain: measurement that may count for an ICU stay
        key: []
        no_key: Two specimens can give the same value at the same time.
        row_count:
          at_least: "@clif_gcs_assessments where gcs is not null"
    data_tests: [checks]
