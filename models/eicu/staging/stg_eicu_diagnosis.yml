models:
  - name: stg_eicu_diagnosis
    description: What concepts use of diagnosis.
    config:
      meta:
        grain: row of diagnosis
        key: []
        no_key: No concept needs the source's own row identifier.
    data_tests:
      - relationships:
          name: stg_eicu_diagnosis_belongs_to_stg_eicu_patient
          arguments: {column_name: patientunitstayid, to: ref('stg_eicu_patient'), field: patientunitstayid}
          config: {severity: warn}
