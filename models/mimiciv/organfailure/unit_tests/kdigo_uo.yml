unit_tests:
  # Stay 1: the first volume is in each window at 6, 12 and 24 hours, and out of it a second later.
  # Stay 2: the first volume covers an hour, so each rate starts at 5, 11 and 23 hours, and not a second before.
  # Stay 3: the 6-hour rate ends when its window covers 12 hours. A negative volume counts.
  # Stay 4: a weight applies at its start and on later days, but not at its end.
  - name: kdigo_uo_windows_and_weights
    model: kdigo_uo
    overrides: {vars: {definitions: m4bench}}
    given:
      - input: ref('weight_durations')
        format: csv
        rows: |
          stay_id,starttime,endtime,weight
          1,2150-01-10 00:00:00,2150-01-12 00:00:00,100
          2,2150-01-10 00:00:00,2150-01-12 00:00:00,100
          3,2150-01-10 00:00:00,2150-01-12 00:00:00,100
          4,2150-01-10 05:00:00,2150-01-11 06:00:00,50
          4,2150-01-11 06:00:00,2150-01-12 00:00:00,80
      - input: ref('urine_periods')
        format: csv
        rows: |
          stay_id,charttime,urineoutput,previous_time,is_rejected,follows_gap,rejected_seconds
          1,2150-01-10 00:00:00,1000,,false,false,0
          1,2150-01-10 06:00:00,100,2150-01-10 00:00:00,false,false,0
          1,2150-01-10 06:00:01,100,2150-01-10 06:00:00,false,false,0
          1,2150-01-10 12:00:00,100,2150-01-10 06:00:01,false,false,0
          1,2150-01-10 12:00:01,100,2150-01-10 12:00:00,false,false,0
          1,2150-01-11 00:00:00,100,2150-01-10 12:00:01,false,false,0
          1,2150-01-11 00:00:01,100,2150-01-11 00:00:00,false,false,0
          2,2150-01-10 00:00:00,100,,false,false,0
          2,2150-01-10 04:59:59,100,2150-01-10 00:00:00,false,false,0
          2,2150-01-10 05:00:00,100,2150-01-10 04:59:59,false,false,0
          2,2150-01-10 10:59:59,100,2150-01-10 05:00:00,false,false,0
          2,2150-01-10 11:00:00,100,2150-01-10 10:59:59,false,false,0
          2,2150-01-10 22:59:59,100,2150-01-10 11:00:00,false,false,0
          2,2150-01-10 23:00:00,100,2150-01-10 22:59:59,false,false,0
          3,2150-01-10 00:00:00,700,,false,false,0
          3,2150-01-10 06:00:00,-100,2150-01-10 00:00:00,false,false,0
          3,2150-01-10 11:59:59,600,2150-01-10 06:00:00,false,false,0
          3,2150-01-10 12:00:00,100,2150-01-10 11:59:59,false,false,0
          4,2150-01-10 00:00:00,100,,false,false,0
          4,2150-01-10 05:00:00,200,2150-01-10 00:00:00,false,false,0
          4,2150-01-11 06:00:00,300,2150-01-10 05:00:00,false,false,0
          4,2150-01-12 00:00:00,400,2150-01-11 06:00:00,false,false,0
    expect:
      format: csv
      rows: |
        stay_id,charttime,weight,urineoutput_6hr,urineoutput_12hr,urineoutput_24hr,uo_rt_6hr,uo_rt_12hr,uo_rt_24hr,uo_tm_6hr,uo_tm_12hr,uo_tm_24hr
        1,2150-01-10 00:00:00,100,1000,1000,1000,,,,1,1,1
        1,2150-01-10 06:00:00,100,1100,1100,1100,1.571,,,7,7,7
        1,2150-01-10 06:00:01,100,200,1200,1200,0.333,,,6.000278,7.000278,7.000278
        1,2150-01-10 12:00:00,100,300,1300,1300,,1,,12,13,13
        1,2150-01-10 12:00:01,100,300,400,1400,0.5,0.333,,6.000278,12.000278,13.000278
        1,2150-01-11 00:00:00,100,100,300,1500,0.083,0.167,0.6,11.999722,17.999722,25
        1,2150-01-11 00:00:01,100,200,300,600,,0.25,0.25,12,12.000278,24.000278
        2,2150-01-10 00:00:00,100,100,100,100,,,,1,1,1
        2,2150-01-10 04:59:59,100,200,200,200,,,,5.999722,5.999722,5.999722
        2,2150-01-10 05:00:00,100,300,300,300,0.5,,,6,6,6
        2,2150-01-10 10:59:59,100,300,400,400,0.273,,,10.999722,11.999722,11.999722
        2,2150-01-10 11:00:00,100,300,500,500,0.5,0.417,,6.000278,12,12
        2,2150-01-10 22:59:59,100,100,300,600,0.083,0.167,,11.999722,17.999722,23.999722
        2,2150-01-10 23:00:00,100,200,300,700,,0.25,0.292,12,12.000278,24
        3,2150-01-10 00:00:00,100,700,700,700,,,,1,1,1
        3,2150-01-10 06:00:00,100,600,600,600,0.857,,,7,7,7
        3,2150-01-10 11:59:59,100,500,1200,1200,0.417,0.923,,11.999722,12.999722,12.999722
        3,2150-01-10 12:00:00,100,600,1300,1300,,1,,12,13,13
        4,2150-01-10 00:00:00,,100,100,100,,,,1,1,1
        4,2150-01-10 05:00:00,50,300,300,300,1,,,6,6,6
        4,2150-01-11 06:00:00,80,300,300,300,,0.15,0.15,25,25,25
        4,2150-01-12 00:00:00,,400,400,700,,,,18,18,43

  # Rates of 0.4996 and 0.0004 become 0.5 and 0.
  - name: kdigo_uo_rounds_rates_to_3_decimals_under_m4bench
    model: kdigo_uo
    overrides: {vars: {definitions: m4bench}}
    given:
      - input: ref('weight_durations')
        format: csv
        rows: |
          stay_id,starttime,endtime,weight
          1,2150-01-10 00:00:00,2150-01-12 00:00:00,100
          2,2150-01-10 00:00:00,2150-01-12 00:00:00,100
      - input: ref('urine_periods')
        format: csv
        rows: |
          stay_id,charttime,urineoutput,previous_time,is_rejected,follows_gap,rejected_seconds
          1,2150-01-10 00:00:00,0,,false,false,0
          1,2150-01-10 05:00:00,299.76,2150-01-10 00:00:00,false,false,0
          2,2150-01-10 00:00:00,0,,false,false,0
          2,2150-01-10 05:00:00,0.24,2150-01-10 00:00:00,false,false,0
    expect:
      format: csv
      rows: |
        stay_id,charttime,weight,urineoutput_6hr,urineoutput_12hr,urineoutput_24hr,uo_rt_6hr,uo_rt_12hr,uo_rt_24hr,uo_tm_6hr,uo_tm_12hr,uo_tm_24hr
        1,2150-01-10 00:00:00,100,0,0,0,,,,1,1,1
        1,2150-01-10 05:00:00,100,299.76,299.76,299.76,0.5,,,6,6,6
        2,2150-01-10 00:00:00,100,0,0,0,,,,1,1,1
        2,2150-01-10 05:00:00,100,0.24,0.24,0.24,0,,,6,6,6

  # The same rates stay below 0.5 and above 0.
  - name: kdigo_uo_keeps_4_decimals_under_mimic_code
    model: kdigo_uo
    overrides: {vars: {definitions: mimic-code}}
    given:
      - input: ref('weight_durations')
        format: csv
        rows: |
          stay_id,starttime,endtime,weight
          1,2150-01-10 00:00:00,2150-01-12 00:00:00,100
          2,2150-01-10 00:00:00,2150-01-12 00:00:00,100
      - input: ref('urine_periods')
        format: csv
        rows: |
          stay_id,charttime,urineoutput,previous_time,is_rejected,follows_gap,rejected_seconds
          1,2150-01-10 00:00:00,0,,false,false,0
          1,2150-01-10 05:00:00,299.76,2150-01-10 00:00:00,false,false,0
          2,2150-01-10 00:00:00,0,,false,false,0
          2,2150-01-10 05:00:00,0.24,2150-01-10 00:00:00,false,false,0
    expect:
      format: csv
      rows: |
        stay_id,charttime,weight,urineoutput_6hr,urineoutput_12hr,urineoutput_24hr,uo_rt_6hr,uo_rt_12hr,uo_rt_24hr,uo_tm_6hr,uo_tm_12hr,uo_tm_24hr
        1,2150-01-10 00:00:00,100,0,0,0,,,,1,1,1
        1,2150-01-10 05:00:00,100,299.76,299.76,299.76,0.4996,,,6,6,6
        2,2150-01-10 00:00:00,100,0,0,0,,,,1,1,1
        2,2150-01-10 05:00:00,100,0.24,0.24,0.24,0.0004,,,6,6,6
