models:
  - name: stg_patients
    description: The columns of patients that concepts use.
    config:
      meta:
        grain: patient
        key: [subject_id]
        must:
          anchor_year has kept its century: anchor_year >= 2080
          dod has kept its century: dod >= date '2080-01-01'
          the gender F has not been read as false: lower(gender) <> 'false'
        should:
          gender is F or M: gender in ('F', 'M')
          age and gender are present: anchor_age is not null and anchor_year is not null and gender is not null
    data_tests: [checks]
