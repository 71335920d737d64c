models:
  - name: clif_chronic_dialysis
    description: The stays whose hospitalization has a code of chronic dialysis.
    config:
      meta:
        grain: ICU stay on chronic dialysis
        options: [diagnosis_codes]
        key: [stay_id]
        row_count:
          at_most: "@clif_stays"
    data_tests: [checks]
