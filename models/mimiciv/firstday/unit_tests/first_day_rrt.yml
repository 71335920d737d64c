unit_tests:
  # Stay 1 has evidence on both ends of the window and a second outside them, with a type repeated and one missing. Stay
  # 2 has only inactive evidence, and stay 3 none.
  - name: first_day_rrt_lists_the_types_in_the_window
    model: first_day_rrt
    given:
      - input: ref('first_days')
        format: csv
        rows: |
          subject_id,stay_id,intime,outtime,window_start,window_end
          1,1,2150-01-01 10:30:00,2150-01-01 18:00:00,2150-01-01 04:30:00,2150-01-02 10:30:00
          1,2,2150-01-01 10:30:00,2150-01-01 18:00:00,2150-01-01 04:30:00,2150-01-02 10:30:00
          1,3,2150-01-01 10:30:00,2150-01-01 18:00:00,2150-01-01 04:30:00,2150-01-02 10:30:00
      - input: ref('rrt')
        format: csv
        rows: |
          stay_id,charttime,dialysis_present,dialysis_active,dialysis_type
          1,2150-01-01 04:29:59,1,1,SCUF
          1,2150-01-01 04:30:00,1,0,Peritoneal
          1,2150-01-01 12:00:00,1,1,IHD
          1,2150-01-01 12:00:00,1,0,IHD
          1,2150-01-01 12:00:00,1,0,
          1,2150-01-02 10:30:00,1,0,CRRT
          1,2150-01-02 10:30:01,1,1,CVVHD
          2,2150-01-01 12:00:00,1,0,
    expect:
      format: csv
      rows: |
        stay_id,dialysis_present,dialysis_active,dialysis_type
        1,1,1,"CRRT, IHD, Peritoneal"
        2,1,0,
        3,,,
