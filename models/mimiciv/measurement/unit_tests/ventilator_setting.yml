unit_tests:
  # Patients 1 to 4 have FiO2 on each limit, and 1 and 2 PEEP too. 5 has values just outside all limits, and keeps its row.
  # 6: the largest wins, after conversion and over both kinds of PEEP. 7 has no text, and 8 no stay.
  - name: ventilator_setting_keeps_valid_values
    model: ventilator_setting
    given:
      - {input: ref('plausible_limits'), format: sql, fixture: whole_seed}
      - {input: ref('chart_items'), format: sql, fixture: whole_seed}
      - input: ref('stg_chartevents')
        format: csv
        rows: |
          subject_id,stay_id,charttime,itemid,value,valuenum
          1,1,2150-01-01 12:00:00,223835,0.2,0.2
          1,1,2150-01-01 12:00:00,220339,0,0
          2,2,2150-01-01 12:00:00,223835,1,1
          2,2,2150-01-01 12:00:00,224700,100,100
          3,3,2150-01-01 12:00:00,223835,20,20
          4,4,2150-01-01 12:00:00,223835,100,100
          5,5,2150-01-01 12:00:00,223835,0.19,0.19
          5,5,2150-01-01 12:00:00,223835,1.1,1.1
          5,5,2150-01-01 12:00:00,223835,19.9,19.9
          5,5,2150-01-01 12:00:00,223835,100.1,100.1
          5,5,2150-01-01 12:00:00,220339,-0.1,-0.1
          5,5,2150-01-01 12:00:00,220339,100.1,100.1
          5,5,2150-01-01 12:00:00,224700,-0.1,-0.1
          5,5,2150-01-01 12:00:00,224700,100.1,100.1
          6,6,2150-01-01 12:00:00,223835,0.5,0.5
          6,6,2150-01-01 12:00:00,223835,40,40
          6,6,2150-01-01 12:00:00,220339,5,5
          6,6,2150-01-01 12:00:00,224700,8,8
          7,7,2150-01-01 12:00:00,223835,,40
          8,,2150-01-01 12:00:00,223835,40,40
    expect:
      format: csv
      rows: |
        subject_id,fio2,peep
        1,20,0
        2,100,100
        3,20,
        4,100,
        5,,
        6,50,8
