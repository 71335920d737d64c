models:
  - name: stg_clif_hospitalization
    description: What concepts use of clif_hospitalization.
    config:
      meta:
        grain: hospitalization
        key: [hospitalization_id]
        options: [clif_timezone]
        must:
          the patient is named: patient_id is not null
    data_tests:
      - checks
      - relationships:
          name: stg_clif_hospitalization_belongs_to_stg_clif_patient
          arguments: {column_name: patient_id, to: ref('stg_clif_patient'), field: patient_id}
          config: {severity: warn}
