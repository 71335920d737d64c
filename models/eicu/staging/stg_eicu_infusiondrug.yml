models:
  - name: stg_eicu_infusiondrug
    description: What concepts use of infusionDrug.
    config:
      meta:
        grain: row of infusionDrug
        key: []
        no_key: No concept needs the source's own row identifier.
    data_tests:
      - relationships:
          name: stg_eicu_infusiondrug_belongs_to_stg_eicu_patient
          arguments: {column_name: patientunitstayid, to: ref('stg_eicu_patient'), field: patientunitstayid}
          config: {severity: warn}
