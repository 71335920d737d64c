unit_tests:
  # Stays 1 to 3: two observations a second under 14 hours apart, exactly 14, and 13 h 1 min but 14 clock hours.
  # 4 to 6: the same gaps before another class, which ends the episode only if it is near.
  # 7: a lone device makes an episode and parts its neighbours, and so does a long silence.
  - name: ventilation_bridges_less_than_14_elapsed_hours
    model: ventilation
    given: &given
      - input: ref('ventilation_observations')
        format: csv
        rows: |
          stay_id,charttime,ventilation_status,is_mode_alone
          1,2150-01-01 08:00:00,InvasiveVent,true
          1,2150-01-01 21:59:59,InvasiveVent,true
          2,2150-01-01 08:00:00,InvasiveVent,true
          2,2150-01-01 22:00:00,InvasiveVent,true
          3,2150-01-01 08:59:00,InvasiveVent,true
          3,2150-01-01 22:00:00,InvasiveVent,true
          4,2150-01-01 07:00:00,InvasiveVent,true
          4,2150-01-01 08:00:00,InvasiveVent,true
          4,2150-01-01 21:59:59,HFNC,false
          5,2150-01-01 07:00:00,InvasiveVent,true
          5,2150-01-01 08:00:00,InvasiveVent,true
          5,2150-01-01 22:00:00,HFNC,false
          6,2150-01-01 07:00:00,InvasiveVent,true
          6,2150-01-01 08:59:00,InvasiveVent,true
          6,2150-01-01 22:00:00,HFNC,false
          7,2150-01-01 01:00:00,InvasiveVent,true
          7,2150-01-01 02:00:00,InvasiveVent,true
          7,2150-01-01 03:00:00,HFNC,false
          7,2150-01-01 04:00:00,InvasiveVent,true
          7,2150-01-01 05:00:00,InvasiveVent,true
          7,2150-01-01 19:00:00,InvasiveVent,true
          7,2150-01-01 20:00:00,InvasiveVent,true
    expect:
      format: csv
      rows: |
        stay_id,starttime,endtime,ventilation_status
        1,2150-01-01 08:00:00,2150-01-01 21:59:59,InvasiveVent
        3,2150-01-01 08:59:00,2150-01-01 22:00:00,InvasiveVent
        4,2150-01-01 07:00:00,2150-01-01 21:59:59,InvasiveVent
        5,2150-01-01 07:00:00,2150-01-01 08:00:00,InvasiveVent
        6,2150-01-01 07:00:00,2150-01-01 22:00:00,InvasiveVent
        7,2150-01-01 01:00:00,2150-01-01 03:00:00,InvasiveVent
        7,2150-01-01 03:00:00,2150-01-01 04:00:00,HFNC
        7,2150-01-01 04:00:00,2150-01-01 05:00:00,InvasiveVent
        7,2150-01-01 19:00:00,2150-01-01 20:00:00,InvasiveVent

  # Stay 3 loses its episode and 7 its high flow, and that of 6 ends at its own last observation.
  - name: ventilation_bridges_less_than_14_clock_hours
    model: ventilation
    overrides: {vars: {definitions: mimic-code}}
    given: *given
    expect:
      format: csv
      rows: |
        stay_id,starttime,endtime,ventilation_status
        1,2150-01-01 08:00:00,2150-01-01 21:59:59,InvasiveVent
        4,2150-01-01 07:00:00,2150-01-01 21:59:59,InvasiveVent
        5,2150-01-01 07:00:00,2150-01-01 08:00:00,InvasiveVent
        6,2150-01-01 07:00:00,2150-01-01 08:59:00,InvasiveVent
        7,2150-01-01 01:00:00,2150-01-01 03:00:00,InvasiveVent
        7,2150-01-01 04:00:00,2150-01-01 05:00:00,InvasiveVent
        7,2150-01-01 19:00:00,2150-01-01 20:00:00,InvasiveVent
