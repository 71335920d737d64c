unit_tests:
  # Items: 223901 motor, 223900 verbal, 220739 eyes.
  # Stay 1 borrows from a second under 6 hours ago; 2 does not from exactly 6. 3 does not borrow what was itself borrowed.
  # 4: a tube gives 15, also when borrowed, but the flag is not carried. 5: just after extubation the total borrows nothing.
  # 6: the larger of two values wins, and a row without a value makes an assessment.
  - name: gcs_borrows_from_one_recent_assessment
    model: gcs
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('chart_items'), format: sql, fixture: whole_seed}
      - input: ref('stg_chartevents')
        format: csv
        rows: |
          stay_id,charttime,itemid,value,valuenum
          1,2150-01-01 00:00:00,223901,,3
          1,2150-01-01 00:00:00,223900,,2
          1,2150-01-01 00:00:00,220739,,1
          1,2150-01-01 05:59:59,220739,,2
          2,2150-01-01 00:00:00,223901,,3
          2,2150-01-01 00:00:00,223900,,2
          2,2150-01-01 00:00:00,220739,,1
          2,2150-01-01 06:00:00,220739,,2
          3,2150-01-01 00:00:00,223901,,3
          3,2150-01-01 00:00:00,223900,,2
          3,2150-01-01 00:00:00,220739,,1
          3,2150-01-01 01:00:00,220739,,2
          3,2150-01-01 02:00:00,223900,,3
          4,2150-01-01 00:00:00,223901,,1
          4,2150-01-01 00:00:00,223900,No Response-ETT,1
          4,2150-01-01 00:00:00,220739,,1
          4,2150-01-01 01:00:00,223901,,2
          5,2150-01-01 00:00:00,223901,,1
          5,2150-01-01 00:00:00,223900,No Response-ETT,1
          5,2150-01-01 00:00:00,220739,,1
          5,2150-01-01 01:00:00,223900,,3
          6,2150-01-01 00:00:00,223901,,3
          6,2150-01-01 00:00:00,223901,,4
          6,2150-01-01 12:00:00,223901,,
    expect:
      format: csv
      rows: |
        stay_id,charttime,gcs,gcs_motor,gcs_verbal,gcs_eyes,gcs_unable
        1,2150-01-01 00:00:00,6,3,2,1,0
        1,2150-01-01 05:59:59,7,3,2,2,0
        2,2150-01-01 00:00:00,6,3,2,1,0
        2,2150-01-01 06:00:00,13,,,2,0
        3,2150-01-01 00:00:00,6,3,2,1,0
        3,2150-01-01 01:00:00,7,3,2,2,0
        3,2150-01-01 02:00:00,11,,3,2,0
        4,2150-01-01 00:00:00,15,1,0,1,1
        4,2150-01-01 01:00:00,15,2,0,1,0
        5,2150-01-01 00:00:00,15,1,0,1,1
        5,2150-01-01 01:00:00,13,1,3,1,0
        6,2150-01-01 00:00:00,13,4,,,0
        6,2150-01-01 12:00:00,15,,,,0
