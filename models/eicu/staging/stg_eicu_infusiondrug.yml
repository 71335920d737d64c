models:
  - name: stg_eicu_infusiondrug
    description: What concepts use of infusionDrug.
    config:
      meta:
        grain: row of infusionDrug
        key: []
        no_key: The source's own row identifier serves only the check for repeated rows.
    data_tests:
      - relationships:
          name: stg_eicu_infusiondrug_belongs_to_stg_eicu_patient
          arguments: {column_name: patientunitstayid, to: ref('stg_eicu_patient'), field: patientunitstayid}
          config: {severity: warn}
