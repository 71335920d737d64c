unit_tests:
  # The first volume covers the time since admission. 2: one from before admission covers no time.
  - name: eicu_urine_starts_are_no_later_than_admission
    model: eicu_urine_starts
    overrides: {vars: {definitions: m4bench}}
    given:
      - input: ref('eicu_urine_output')
        format: csv
        rows: |
          stay_id,charttime,urineoutput
          1,2000-01-01 06:00:00,300
          1,2000-01-01 18:00:00,300
          2,1999-12-31 23:00:00,100
          2,2000-01-01 04:00:00,200
          3,2000-01-01 05:59:00,300
          4,2000-01-01 06:00:00,300
    expect:
      format: csv
      rows: |
        stay_id,starttime
        1,2000-01-01 00:00:00
        2,1999-12-31 23:00:00
        3,2000-01-01 00:00:00
        4,2000-01-01 00:00:00
