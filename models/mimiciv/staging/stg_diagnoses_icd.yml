models:
  - name: stg_diagnoses_icd
    description: The columns of diagnoses_icd that concepts use.
    config:
      meta:
        grain: discharge diagnosis
        key: []
        no_key: No concept needs the source's own row identifier.
        known_rows: {demo: 4506, v2.2: 4756326, v3.1: 6364488}
    data_tests: [expectations]
