models:
  - name: stg_prescriptions
    description: The columns of prescriptions that concepts use.
    config:
      meta:
        grain: prescribed drug
        key: []
        no_key: No concept needs the source's own row identifier.
        known_rows: {demo: 18087, v2.2: 15416708, v3.1: 20292611}
        must:
          identifiers are present: subject_id is not null and hadm_id is not null
        should:
          starttime has kept its century: starttime >= timestamp '2080-01-01'
    data_tests:
      - checks
      - relationships:
          name: stg_prescriptions_belongs_to_stg_admissions
          arguments: {column_name: hadm_id, to: ref('stg_admissions'), field: hadm_id}
          config: {severity: warn}
