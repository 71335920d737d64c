models:
  - name: stg_eicu_pasthistory
    description: What concepts use of pastHistory.
    config:
      meta:
        grain: row of pastHistory
        key: []
        no_key: No concept needs the source's own row identifier.
    data_tests:
      - relationships:
          name: stg_eicu_pasthistory_belongs_to_stg_eicu_patient
          arguments: {column_name: patientunitstayid, to: ref('stg_eicu_patient'), field: patientunitstayid}
          config: {severity: warn}
