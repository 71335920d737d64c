unit_tests:
  # Down the stays, each quantity lies on both sides of each limit, and in the gaps between bands. The last has no data.
  # Ages include the fractions that m4bench gives. Stay 3 waited 10 minutes and a second, which is 11 clock minutes.
  # Where a vital sign meets two criteria, the first gives the points and the value. With none, the value is the
  #   midpoint.
  - name: oasis_scores_each_band
    model: oasis
    overrides: {vars: {definitions: m4bench}}
    given:
      - input: ref('first_days')
        format: csv
        rows: |
          stay_id,hadm_id,intime,window_start,window_end
          1,1,2150-01-01 12:00:00,2150-01-01 06:00:00,2150-01-02 12:00:00
          2,2,2150-01-01 12:00:00,2150-01-01 06:00:00,2150-01-02 12:00:00
          3,3,2150-01-01 12:00:00,2150-01-01 06:00:00,2150-01-02 12:00:00
          4,4,2150-01-01 12:00:00,2150-01-01 06:00:00,2150-01-02 12:00:00
          5,5,2150-01-01 12:00:00,2150-01-01 06:00:00,2150-01-02 12:00:00
          6,6,2150-01-01 12:00:00,2150-01-01 06:00:00,2150-01-02 12:00:00
          7,7,2150-01-01 12:00:00,2150-01-01 06:00:00,2150-01-02 12:00:00
          8,8,2150-01-01 12:00:00,2150-01-01 06:00:00,2150-01-02 12:00:00
          9,9,2150-01-01 12:00:00,2150-01-01 06:00:00,2150-01-02 12:00:00
          10,10,2150-01-01 12:00:00,2150-01-01 06:00:00,2150-01-02 12:00:00
          11,11,2150-01-01 12:00:00,2150-01-01 06:00:00,2150-01-02 12:00:00
          12,12,2150-01-01 12:00:00,2150-01-01 06:00:00,2150-01-02 12:00:00
          13,13,2150-01-01 12:00:00,2150-01-01 06:00:00,2150-01-02 12:00:00
          14,14,2150-01-01 12:00:00,2150-01-01 06:00:00,2150-01-02 12:00:00
          15,15,2150-01-01 12:00:00,2150-01-01 06:00:00,2150-01-02 12:00:00
      - input: ref('stg_admissions')
        format: csv
        rows: |
          hadm_id,admittime
          1,2150-01-01 12:01:00
          2,2150-01-01 11:50:00
          3,2150-01-01 11:49:59
          4,2150-01-01 07:04:00
          5,2150-01-01 07:03:00
          6,2149-12-31 12:01:00
          7,2149-12-31 12:00:00
          8,2149-12-19 12:13:00
          9,2149-12-19 12:12:00
      - {input: ref('admission_kinds'), rows: []}
      - input: ref('age')
        format: csv
        rows: |
          hadm_id,age
          1,23.99
          2,24
          3,53
          4,53.01
          5,54
          6,77
          7,77.01
          8,78
          9,89
          10,89.01
          11,89.99
          12,90
      - {input: ref('invasive_ventilation'), rows: []}
      - input: ref('first_day_gcs')
        format: csv
        rows: |
          stay_id,gcs_min
          1,7
          2,8
          3,13
          4,14
          5,15
      - input: ref('first_day_vitalsign')
        format: csv
        rows: |
          stay_id,heart_rate_min,heart_rate_max,mbp_min,mbp_max,resp_rate_min,resp_rate_max,temperature_min,temperature_max
          1,32,125.01,20.64,150,5.99,50,34,39.89
          2,32.99,125,20.65,150,6,44.01,33.22,39.88
          3,33,125,50.99,150,6,44,35.93,37
          4,33,107,51,143.45,6,30.01,34,35
          5,106.99,106.99,51,143.44,6,30,33,33.22
          6,106.01,106.01,61.32,100,6,22.01,33,35.93
          7,33,106,61.33,61.33,12.99,22,33,33.21
          8,33,89,70,100,13,22,33.21,35.94
          9,88.99,88.99,,,,,35.94,37
          10,60,81,,,,,36.39,37
          11,,,,,,,36.4,36.89
          12,,,,,,,36.4,39.88
          13,,,,,,,36.88,36.88
          14,,,,,,,36.5,36.75
      - input: ref('first_day_urine_pace')
        format: csv
        rows: |
          stay_id,urineoutput
          1,671.08
          2,671.09
          3,1426.99
          4,1426.995
          5,1427
          6,2544.14
          7,2544.15
          8,6896.8
          9,6896.81
    expect:
      format: csv
      rows: |
        stay_id,age_score,preiculos_score,gcs_score,urineoutput_score,heartrate,heart_rate_score,meanbp,mbp_score,resprate,resp_rate_score,temp,temp_score
        1,0,5,10,10,125.01,6,20.64,4,5.99,10,39.89,6
        2,3,5,4,5,32.99,4,20.65,3,44.01,9,33.22,4
        3,3,3,4,5,125,3,50.99,3,44,6,35.93,4
        4,6,3,3,0,107,3,143.45,3,30.01,6,34,4
        5,6,0,0,1,106.99,0,51,2,30,1,33.22,4
        6,6,0,,1,106.01,0,61.32,2,22.01,1,35.93,4
        7,9,2,,0,106,1,61.33,0,12.99,1,33,3
        8,9,2,,0,89,1,85,0,17.5,0,33.21,3
        9,9,1,,8,88.99,0,,,,,35.94,2
        10,0,,,,70.5,0,,,,,36.39,2
        11,0,,,,,,,,,,36.89,2
        12,7,,,,,,,,,,39.88,2
        13,,,,,,,,,,,36.88,0
        14,,,,,,,,,,,36.625,0
        15,,,,,,,,,,,,

  # 1-4: an invasive episode that touches either end of the first day, or misses it by a second. 5: no episode.
  # 1-2: a surgical service counts until just before 24 hours. 3, 4: it counts however early, and after ICU entry.
  # 5, 7: no surgical service. 6: same-day surgery is not elective. 8: no admission type.
  - name: oasis_finds_ventilation_and_elective_surgery
    model: oasis
    overrides: {vars: {definitions: m4bench}}
    given:
      - input: ref('first_days')
        format: csv
        rows: |
          stay_id,hadm_id,intime,window_start,window_end
          1,1,2150-01-01 12:00:00,2150-01-01 06:00:00,2150-01-02 12:00:00
          2,2,2150-01-01 12:00:00,2150-01-01 06:00:00,2150-01-02 12:00:00
          3,3,2150-01-01 12:00:00,2150-01-01 06:00:00,2150-01-02 12:00:00
          4,4,2150-01-01 12:00:00,2150-01-01 06:00:00,2150-01-02 12:00:00
          5,5,2150-01-01 12:00:00,2150-01-01 06:00:00,2150-01-02 12:00:00
          6,6,2150-01-01 12:00:00,2150-01-01 06:00:00,2150-01-02 12:00:00
          7,7,2150-01-01 12:00:00,2150-01-01 06:00:00,2150-01-02 12:00:00
          8,8,2150-01-01 12:00:00,2150-01-01 06:00:00,2150-01-02 12:00:00
      - {input: ref('stg_admissions'), rows: []}
      - input: ref('admission_kinds')
        format: csv
        rows: |
          hadm_id,admission_type,is_planned,surgical_from
          1,ELECTIVE,true,2150-01-02 11:59:59
          2,ELECTIVE,true,2150-01-02 12:00:00
          3,ELECTIVE,true,2149-12-22 12:00:00
          4,ELECTIVE,true,2150-01-01 13:00:00
          5,ELECTIVE,true,
          6,SURGICAL SAME DAY ADMISSION,true,2150-01-01 12:00:00
          7,ELECTIVE,true,
          8,,,2150-01-01 12:00:00
      - {input: ref('age'), rows: []}
      - input: ref('invasive_ventilation')
        format: csv
        rows: |
          stay_id,starttime,endtime
          1,2150-01-01 07:00:00,2150-01-01 12:00:00
          2,2150-01-01 07:00:00,2150-01-01 11:59:59
          3,2150-01-02 12:00:00,2150-01-02 18:00:00
          4,2150-01-02 12:00:01,2150-01-02 18:00:00
      - {input: ref('first_day_gcs'), rows: []}
      - {input: ref('first_day_vitalsign'), rows: []}
      - {input: ref('first_day_urine_pace'), rows: []}
    expect:
      format: csv
      rows: |
        stay_id,mechvent,mechvent_score,electivesurgery,electivesurgery_score,oasis
        1,1,9,1,0,9
        2,0,0,0,6,6
        3,1,9,1,0,9
        4,0,0,1,0,0
        5,0,0,0,6,6
        6,0,0,0,6,6
        7,0,0,0,6,6
        8,0,0,,,0
