models:
  - name: stg_eicu_medication
    description: What concepts use of medication.
    config:
      meta:
        grain: row of medication
        key: []
        no_key: The source's own row identifier serves only the check for repeated rows.
    data_tests:
      - relationships:
          name: stg_eicu_medication_belongs_to_stg_eicu_patient
          arguments: {column_name: patientunitstayid, to: ref('stg_eicu_patient'), field: patientunitstayid}
          config: {severity: warn}
