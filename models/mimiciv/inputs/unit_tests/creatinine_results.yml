unit_tests:
  # 150 and 0 are valid; 150.1, text and another item are not. Patient 4 has no ICU stay.
  - name: creatinine_results_are_valid_numbers
    model: creatinine_results
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('plausible_limits'), format: sql, fixture: whole_seed}
      - {input: ref('lab_items'), format: sql, fixture: whole_seed}
      - {input: ref('stg_icustays'), rows: [{subject_id: 3}]}
      - input: ref('stg_labevents')
        format: csv
        rows: |
          subject_id,itemid,charttime,valuenum
          3,50912,2150-01-10 02:00:00,150
          3,50912,2150-01-10 02:00:00,150.1
          3,50912,2150-01-10 03:00:00,0
          3,50912,2150-01-10 04:00:00,
          3,51006,2150-01-10 05:00:00,1
          4,50912,2150-01-10 01:00:00,1
    expect:
      format: csv
      rows: |
        subject_id,charttime,creatinine
        3,2150-01-10 02:00:00,150
        3,2150-01-10 03:00:00,0
