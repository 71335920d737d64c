models:
  - name: clif_charlson_evidence
    description: >-
      Every hospitalization, once for each of Charlson's conditions that it has a code of, or once with none.
    config:
      meta:
        grain: hospitalization and condition
        options: [diagnosis_codes]
        key: [hadm_id, condition]
        nullable_key: [condition]
        row_count:
          at_least: "@clif_admissions"
    data_tests: [checks]
