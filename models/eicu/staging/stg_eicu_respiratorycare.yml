models:
  - name: stg_eicu_respiratorycare
    description: What concepts use of respiratoryCare.
    config:
      meta:
        grain: row of respiratoryCare
        key: []
        no_key: No concept needs the source's own row identifier.
    data_tests:
      - relationships:
          name: stg_eicu_respiratorycare_belongs_to_stg_eicu_patient
          arguments: {column_name: patientunitstayid, to: ref('stg_eicu_patient'), field: patientunitstayid}
          config: {severity: warn}
