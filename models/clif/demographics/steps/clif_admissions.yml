models:
  - name: clif_admissions
    description: Each hospitalization under MIMIC-IV's names, with the patient's sex and age.
    config:
      meta:
        grain: hospitalization
        key: [hadm_id]
        row_count:
          equals: "@stg_clif_hospitalization"
    data_tests: [checks]
