models:
  - name: stg_eicu_respiratorycharting
    description: What concepts use of respiratoryCharting.
    config:
      meta:
        grain: row of respiratoryCharting
        key: []
        no_key: No concept needs the source's own row identifier.
    data_tests:
      - relationships:
          name: stg_eicu_respiratorycharting_belongs_to_stg_eicu_patient
          arguments: {column_name: patientunitstayid, to: ref('stg_eicu_patient'), field: patientunitstayid}
          config: {severity: warn}
