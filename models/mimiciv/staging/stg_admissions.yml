models:
  - name: stg_admissions
    description: The columns of admissions that concepts use.
    config:
      meta:
        grain: hospital admission
        key: [hadm_id]
    data_tests: [guarantees]
