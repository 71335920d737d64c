unit_tests:
  # Admission 1 is at the start of the anchor year, 2 on its last day, and 3 a day later: 365 of 365.242 days.
  # 4 is a day before the anchor year, and 5 has no patient.
  - name: age_keeps_its_fraction
    model: age
    overrides: {vars: {definitions: m4bench}}
    given: &given
      - input: ref('stg_patients')
        format: csv
        rows: |
          subject_id,anchor_age,anchor_year
          1,50,2150
      - input: ref('stg_admissions')
        format: csv
        rows: |
          subject_id,hadm_id,admittime
          1,1,2150-01-01 00:00:00
          1,2,2150-12-31 12:00:00
          1,3,2151-01-01 00:00:00
          1,4,2149-12-31 00:00:00
          2,5,2150-01-01 00:00:00
    expect:
      format: csv
      rows: |
        hadm_id,age
        1,50
        2,50.997968470219746
        3,50.999337425597275
        4,49.99726208924494

  # Month and day play no part.
  - name: age_counts_calendar_years
    model: age
    overrides: {vars: {definitions: mimic-code}}
    given: *given
    expect:
      format: csv
      rows: |
        hadm_id,age
        1,50
        2,50
        3,51
        4,49
