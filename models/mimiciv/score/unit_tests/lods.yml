unit_tests:
  # Down the stays, one quantity of each organ lies on either side of a limit while the others are normal. Then several
  # limits are met at once, and then some quantities are missing. The last stay has no data.
  - name: lods_scores_each_band
    model: lods
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('chart_items'), format: sql, fixture: whole_seed}
      - input: ref('first_days')
        format: csv
        rows: |
          stay_id
          1
          2
          3
          4
          5
          6
          7
          8
          9
          10
          11
          12
          13
          14
          15
          16
          17
          18
          19
          20
          21
      - input: ref('first_day_gcs')
        format: csv
        rows: |
          stay_id,gcs_min
          1,2
          2,3
          3,5
          4,6
          5,8
          6,9
          7,13
          8,14
      - input: ref('first_day_vitalsign')
        format: csv
        rows: |
          stay_id,heart_rate_min,heart_rate_max,sbp_min,sbp_max
          1,29.99,90,110,130
          2,30,90,110,130
          3,70,139.99,110,130
          4,70,140,110,130
          5,70,90,39.99,130
          6,70,90,40,130
          7,70,90,69.99,130
          8,70,90,70,130
          9,70,90,89.99,130
          10,70,90,90,130
          11,70,90,110,239.99
          12,70,90,110,240
          13,70,90,110,269.99
          14,70,90,110,270
          15,29,140,69,270
          16,70,140,69,130
          17,70,90,,
          18,,,110,130
      - input: ref('first_day_lab')
        format: csv
        rows: |
          stay_id,creatinine_max,bun_max,wbc_min,wbc_max,platelets_min,bilirubin_total_max,pt_min,pt_max
          1,1.19,5,0.99,10,200,1.99,12,13
          2,1.2,5,1,10,200,2,12,13
          3,1.59,5,2.49,10,200,1,2.99,13
          4,1.6,5,2.5,10,200,1,3,13
          5,1,7.49,5,49.99,200,1,12,15
          6,1,7.5,5,50,200,1,12,15.01
          7,1,27.99,5,10,49.99,1,,
          8,1,28,5,10,50,,12,13
          9,1,55.99,0.9,50,49,,,
          10,1,56,,,200,,,
          11,1,5,5,10,,,,
          12,1,5,,,,,,
          13,1,5,,,,,,
          14,1,5,,,,,,
          15,1,5,,,,,,
          16,1,5,,,,,,
          17,1.6,28,,,,,,
          18,,56,,,,,,
          19,1.6,,,,,,,
          20,1.6,56,,,,,,
      - input: ref('first_day_urine_pace')
        format: csv
        rows: |
          stay_id,urineoutput
          1,2000
          2,2000
          3,2000
          4,2000
          5,2000
          6,2000
          7,2000
          8,2000
          9,2000
          10,2000
          11,499.99
          12,500
          13,749.99
          14,750
          15,9999.99
          16,10000
          17,499
          18,499
          19,499
      - {input: ref('bg'), rows: []}
      - {input: ref('invasive_ventilation'), rows: []}
      - {input: ref('stg_chartevents'), rows: []}
    expect:
      format: csv
      rows: |
        stay_id,neurologic,cardiovascular,renal,hematologic,hepatic
        1,,5,0,3,0
        2,5,0,1,1,1
        3,5,0,1,1,1
        4,3,1,3,0,0
        5,3,5,0,0,0
        6,1,3,1,1,1
        7,1,3,1,1,0
        8,0,1,3,0,0
        9,,1,3,3,
        10,,0,5,0,
        11,,0,5,0,
        12,,1,3,,
        13,,1,3,,
        14,,3,0,,
        15,,5,0,,
        16,,3,3,,
        17,,0,5,,
        18,,0,,,
        19,,,,,
        20,,,,,
        21,,,,,

  # A ratio of 100 must be passed over, and one of 200 taken. The specimen does not matter.
  # 1: the lowest ratio counts, and is below 150. 2: it is 150. 3-4: both ends of an invasive episode count.
  # 5-6: the stay has its intime but not its outtime. 7: a stay without an outtime has no gases.
  # 8-9: a mask reaches from 1 hour before to 4 hours after. 10: masks at both ends of the day span the gap.
  # 11: masks outside the first day and other devices do not count.
  - name: lods_finds_supported_gases
    model: lods
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('chart_items'), format: sql, fixture: whole_seed}
      - input: ref('first_days')
        format: csv
        rows: |
          stay_id,hadm_id,intime,outtime,window_end
          1,1,2150-01-01 12:00:00,2150-01-03 12:00:00,2150-01-02 12:00:00
          2,2,2150-01-01 12:00:00,2150-01-03 12:00:00,2150-01-02 12:00:00
          3,3,2150-01-01 12:00:00,2150-01-03 12:00:00,2150-01-02 12:00:00
          4,4,2150-01-01 12:00:00,2150-01-03 12:00:00,2150-01-02 12:00:00
          5,5,2150-01-01 12:00:00,2150-01-03 12:00:00,2150-01-02 12:00:00
          6,6,2150-01-01 12:00:00,2150-01-03 12:00:00,2150-01-02 12:00:00
          7,7,2150-01-01 12:00:00,,2150-01-02 12:00:00
          8,8,2150-01-01 12:00:00,2150-01-03 12:00:00,2150-01-02 12:00:00
          9,9,2150-01-01 12:00:00,2150-01-03 12:00:00,2150-01-02 12:00:00
          10,10,2150-01-01 12:00:00,2150-01-03 12:00:00,2150-01-02 12:00:00
          11,11,2150-01-01 12:00:00,2150-01-03 12:00:00,2150-01-02 12:00:00
      - {input: ref('first_day_gcs'), rows: []}
      - {input: ref('first_day_vitalsign'), rows: []}
      - {input: ref('first_day_lab'), rows: []}
      - {input: ref('first_day_urine_pace'), rows: []}
      - input: ref('bg')
        format: csv
        rows: |
          hadm_id,charttime,pao2fio2ratio
          1,2150-01-01 15:00:00,149.99
          1,2150-01-01 16:00:00,300
          2,2150-01-01 15:00:00,150
          3,2150-01-01 13:59:59,100
          3,2150-01-01 14:00:00,200
          4,2150-01-01 17:00:00,200
          4,2150-01-01 17:00:01,100
          5,2150-01-01 11:59:59,100
          5,2150-01-01 12:00:00,200
          6,2150-01-03 11:59:59,200
          6,2150-01-03 12:00:00,100
          7,2150-01-01 15:00:00,100
          8,2150-01-01 15:59:59,100
          8,2150-01-01 16:00:00,200
          9,2150-01-01 21:00:00,200
          9,2150-01-01 21:00:01,100
          10,2150-01-02 00:00:00,200
          11,2150-01-01 14:00:00,100
          11,2150-01-02 12:00:00,100
      - input: ref('invasive_ventilation')
        format: csv
        rows: |
          stay_id,starttime,endtime
          1,2150-01-01 14:00:00,2150-01-01 17:00:00
          2,2150-01-01 14:00:00,2150-01-01 17:00:00
          3,2150-01-01 14:00:00,2150-01-01 17:00:00
          4,2150-01-01 14:00:00,2150-01-01 17:00:00
          5,2150-01-01 07:00:00,2150-01-03 14:00:00
          6,2150-01-01 07:00:00,2150-01-03 14:00:00
          7,2150-01-01 07:00:00,2150-01-03 14:00:00
      - input: ref('stg_chartevents')
        format: csv
        rows: |
          stay_id,charttime,itemid,value
          8,2150-01-01 17:00:00,226732,Nasal CPAP
          9,2150-01-01 17:00:00,226732,Bipap mask
          10,2150-01-01 12:00:00,226732,CPAP mask
          10,2150-01-02 12:00:00,226732,CPAP mask
          11,2150-01-01 11:59:59,226732,CPAP mask
          11,2150-01-02 12:00:01,226732,CPAP mask
          11,2150-01-01 14:00:00,226732,Bipap
    expect:
      format: csv
      rows: |
        stay_id,pulmonary
        1,3
        2,1
        3,1
        4,1
        5,1
        6,1
        7,0
        8,1
        9,1
        10,1
        11,0
