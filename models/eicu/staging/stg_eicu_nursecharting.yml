models:
  - name: stg_eicu_nursecharting
    description: What concepts use of nurseCharting.
    config:
      meta:
        grain: row of nurseCharting
        key: []
        no_key: No concept needs the source's own row identifier.
    data_tests:
      - relationships:
          name: stg_eicu_nursecharting_belongs_to_stg_eicu_patient
          arguments: {column_name: patientunitstayid, to: ref('stg_eicu_patient'), field: patientunitstayid}
          config: {severity: warn}
