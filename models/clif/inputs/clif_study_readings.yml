models:
  - name: clif_study_readings
    description: Each reading of a variable, in its unit, under each stay that it belongs to.
    config:
      meta:
        grain: reading and ICU stay
        options: [gcs_intubated]
        key: []
        no_key: A category can have several values at one time.
    data_tests: [checks]
