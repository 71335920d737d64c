models:
  - name: stg_diagnoses_icd
    description: The columns of diagnoses_icd that concepts use.
    config:
      meta:
        grain: discharge diagnosis
        key: []
        no_key: No concept needs the source's own row identifier.
        known_rows: {demo: 4506, v2.2: 4756326, v3.1: 6364488}
        must:
          identifiers are present: hadm_id is not null
          codes have kept their leading zeros: length(trim(icd_code)) >= 3
        should:
          some ICD-9 codes start with a zero: >-
            (select count(*) < 1000 or min(icd_code) like '0%' from @stg_diagnoses_icd where icd_version = 9)
    data_tests:
      - checks
      - relationships:
          name: stg_diagnoses_icd_belongs_to_stg_admissions
          arguments: {column_name: hadm_id, to: ref('stg_admissions'), field: hadm_id}
          config: {severity: warn}
