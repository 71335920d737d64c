unit_tests:
  # Stay 1: results on both ends of the stay's window, and a second outside each.
  # Stay 2: the first result is a baseline at 48 hours and at 7 days, but not a second later. No result is its own baseline.
  # Stay 3: the mean of two results and of three.
  # Stays 4 and 5, one without results and one without an end, keep an empty row. Stay 6 shares a result with stay 1.
  - name: kdigo_creatinine_windows_and_baselines
    model: kdigo_creatinine
    overrides: {vars: {definitions: m4bench}}
    given:
      - input: ref('stays')
        format: csv
        rows: |
          subject_id,stay_id,intime
          1,1,2150-01-10 00:00:00
          2,2,2150-01-10 00:00:00
          3,3,2150-01-10 00:00:00
          4,4,2150-01-10 00:00:00
          5,5,2150-01-10 00:00:00
          1,6,2150-01-18 00:00:00
      - input: ref('stay_ends')
        format: csv
        rows: |
          stay_id,endtime
          1,2150-01-11 00:00:00
          2,2150-01-20 00:00:00
          3,2150-01-11 00:00:00
          4,2150-01-11 00:00:00
          5,
          6,2150-01-18 08:00:00
      - input: ref('creatinine_results')
        format: csv
        rows: |
          subject_id,charttime,creatinine
          1,2150-01-02 23:59:59,0.5
          1,2150-01-03 00:00:00,1
          1,2150-01-11 00:00:00,2
          1,2150-01-11 00:00:01,3
          2,2150-01-10 00:00:00,1
          2,2150-01-12 00:00:00,2
          2,2150-01-12 00:00:01,3
          2,2150-01-17 00:00:00,4
          2,2150-01-17 00:00:01,5
          3,2150-01-10 00:00:00,1
          3,2150-01-10 00:00:00,2
          3,2150-01-10 01:00:00,1
          3,2150-01-10 01:00:00,2
          3,2150-01-10 01:00:00,6
          3,2150-01-10 02:00:00,150
          3,2150-01-10 03:00:00,0
          5,2150-01-10 01:00:00,1
    expect:
      format: csv
      rows: |
        stay_id,charttime,creat,creat_low_past_48hr,creat_low_past_7day
        1,2150-01-03 00:00:00,1,,
        1,2150-01-11 00:00:00,2,,
        2,2150-01-10 00:00:00,1,,
        2,2150-01-12 00:00:00,2,1,1
        2,2150-01-12 00:00:01,3,2,1
        2,2150-01-17 00:00:00,4,,1
        2,2150-01-17 00:00:01,5,4,2
        3,2150-01-10 00:00:00,1.5,,
        3,2150-01-10 01:00:00,3,1.5,1.5
        3,2150-01-10 02:00:00,150,1.5,1.5
        3,2150-01-10 03:00:00,0,1.5,1.5
        4,,,,
        5,,,,
        6,2150-01-11 00:00:00,2,,
        6,2150-01-11 00:00:01,3,2,2
