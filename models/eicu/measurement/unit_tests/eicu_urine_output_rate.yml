unit_tests:
  # 1: urine at the time of a new weight has the old one. 4 has no weight.
  - name: eicu_urine_collections_follow_one_another
    model: eicu_common_urine_collections
    given:
      - input: ref('eicu_common_urine_periods')
        format: csv
        rows: |
          stay_id,charttime,urineoutput,previous_time,is_rejected,follows_gap,rejected_seconds
          1,2000-01-01 06:00:00,300,,false,false,0
          1,2000-01-01 18:00:00,300,2000-01-01 06:00:00,false,false,0
          2,1999-12-31 23:00:00,100,,false,false,0
          2,2000-01-01 04:00:00,200,1999-12-31 23:00:00,false,false,0
          3,2000-01-01 05:59:00,300,,false,false,0
          4,2000-01-01 06:00:00,300,,false,false,0
      - input: ref('eicu_urine_starts')
        format: csv
        rows: |
          stay_id,starttime
          1,2000-01-01 00:00:00
          2,1999-12-31 23:00:00
          3,2000-01-01 00:00:00
          4,2000-01-01 00:00:00
      - input: ref('eicu_common_weight_durations')
        format: csv
        rows: |
          stay_id,starttime,endtime,weight
          1,1999-12-31 22:00:00,2000-01-01 18:00:00,50
          1,2000-01-01 18:00:00,2000-01-02 09:20:00,100
          2,1999-12-31 22:00:00,2000-01-02 09:20:00,50
          3,1999-12-31 22:00:00,2000-01-02 09:20:00,50
    expect:
      format: csv
      rows: |
        stay_id,collected_from,charttime,weight,uo
        1,2000-01-01 00:00:00,2000-01-01 06:00:00,50,300
        1,2000-01-01 06:00:00,2000-01-01 18:00:00,50,300
        2,1999-12-31 23:00:00,1999-12-31 23:00:00,50,100
        2,1999-12-31 23:00:00,2000-01-01 04:00:00,50,200
        3,2000-01-01 00:00:00,2000-01-01 05:59:00,50,300
        4,2000-01-01 00:00:00,2000-01-01 06:00:00,,300

  # 1: an uncharted 12 hours are covered by the next volume, not anuric. 2: a volume that covers no time still adds.
  # 3: a minute short of 6 hours is no rate. 4: nor is there one without a weight.
  - name: eicu_urine_output_rate_divides_by_the_time_covered
    model: eicu_common_urine_output_rate
    overrides: {vars: {definitions: m4bench}}
    given:
      - input: ref('eicu_common_urine_collections')
        format: csv
        rows: |
          stay_id,collected_from,charttime,weight,uo,rejected_seconds
          1,2000-01-01 00:00:00,2000-01-01 06:00:00,50,300,0
          1,2000-01-01 06:00:00,2000-01-01 18:00:00,50,300,0
          2,1999-12-31 23:00:00,1999-12-31 23:00:00,50,100,0
          2,1999-12-31 23:00:00,2000-01-01 04:00:00,50,200,0
          3,2000-01-01 00:00:00,2000-01-01 05:59:00,50,300,0
          4,2000-01-01 00:00:00,2000-01-01 06:00:00,,300,0
    expect:
      format: csv
      rows: |
        stay_id,charttime,weight,urineoutput_6hr,uo_tm_6hr,uo_mlkghr_6hr,uo_mlkghr_12hr,urineoutput_24hr,uo_tm_24hr
        1,2000-01-01 06:00:00,50,300,6,1,,300,6
        1,2000-01-01 18:00:00,50,300,12,0.5,0.5,600,18
        2,1999-12-31 23:00:00,50,100,0,,,100,0
        2,2000-01-01 04:00:00,50,300,5,,,300,5
        3,2000-01-01 05:59:00,50,300,5.98,,,300,5.98
        4,2000-01-01 06:00:00,,300,6,,,300,6
