unit_tests:
  # A specimen without a creatinine, or without an admission, is left out.
  - name: baseline_creatinines_name_their_admission
    model: baseline_creatinines
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('stg_admissions'), rows: []}
      - input: ref('chemistry')
        format: csv
        rows: |
          hadm_id,creatinine
          1,3
          1,1.1
          1,
          ,0.5
    expect:
      format: csv
      rows: |
        hadm_id,creatinine
        1,3
        1,1.1
