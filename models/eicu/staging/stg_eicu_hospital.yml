models:
  - name: stg_eicu_hospital
    description: What concepts use of hospital.
    config:
      meta:
        grain: hospital
        key: [hospitalid]
    data_tests: [checks]
