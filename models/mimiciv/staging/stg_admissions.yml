models:
  - name: stg_admissions
    description: The columns of admissions that concepts use.
    config:
      meta:
        grain: hospital admission
        key: [hadm_id]
        must:
          identifiers are present: subject_id is not null
          admittime has kept its century: admittime >= timestamp '2080-01-01'
          dischtime has kept its century: dischtime >= timestamp '2080-01-01'
          deathtime has kept its century: deathtime >= timestamp '2080-01-01'
        should:
          the admission has a time: admittime is not null
          categories are in capitals and unpadded: >-
            admission_type = upper(trim(admission_type)) and race = upper(trim(race))
    data_tests:
      - checks
      - relationships:
          name: stg_admissions_belongs_to_stg_patients
          arguments: {column_name: subject_id, to: ref('stg_patients'), field: subject_id}
          config: {severity: warn}
