models:
  - name: stg_eicu_physicalexam
    description: What concepts use of physicalExam.
    config:
      meta:
        grain: row of physicalExam
        key: []
        no_key: No concept needs the source's own row identifier.
    data_tests:
      - relationships:
          name: stg_eicu_physicalexam_belongs_to_stg_eicu_patient
          arguments: {column_name: patientunitstayid, to: ref('stg_eicu_patient'), field: patientunitstayid}
          config: {severity: warn}
