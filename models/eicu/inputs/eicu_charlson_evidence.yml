models:
  - name: eicu_charlson_evidence
    description: Every unit stay, once for each of Charlson's conditions that is recorded for it, or once with none.
    config:
      meta:
        grain: unit stay and condition
        options: [diagnosis_codes]
        key: [hadm_id, condition]
        nullable_key: [condition]
        row_count:
          at_least: "@eicu_stays"
    data_tests: [checks]
