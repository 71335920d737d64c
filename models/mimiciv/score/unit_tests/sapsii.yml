unit_tests:
  # Down the stays, each quantity lies just below and then on each of its cut-offs. Where its lowest and highest values
  # differ, the higher score counts. The last stay has no data.
  - name: sapsii_scores_each_ladder
    model: sapsii
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('diagnosis_codes'), format: sql, fixture: whole_seed}
      - input: ref('first_days')
        format: csv
        rows: |
          stay_id,hadm_id
          1,1
          2,2
          3,3
          4,4
          5,5
          6,6
          7,7
          8,8
          9,9
          10,10
          11,11
      - {input: ref('admission_kinds'), rows: []}
      - {input: ref('stg_diagnoses_icd'), rows: []}
      - input: ref('age')
        format: csv
        rows: |
          hadm_id,age
          1,39.99
          2,40
          3,59.99
          4,60
          5,69.99
          6,70
          7,74.99
          8,75
          9,79.99
          10,80
      - input: ref('sapsii_physiology')
        format: csv
        rows: |
          stay_id,heart_rate_min,heart_rate_max,sbp_min,sbp_max,temperature_max,supported_pf_ratio,urineoutput,bun_max,wbc_min,wbc_max,potassium_min,potassium_max,sodium_min,sodium_max,bicarbonate_min,bilirubin_total_max,gcs_min
          1,39.99,39.99,69.99,69.99,38.99,99.99,499.99,27.99,0.99,0.99,2.99,2.99,124.99,124.99,14.99,3.99,5
          2,40,40,70,70,39,100,500,28,1,1,3,3,125,125,15,4,6
          3,69.99,69.99,99.99,99.99,,199.99,999.99,83.99,19.99,19.99,4.99,4.99,144.99,144.99,19.99,5.99,8
          4,70,70,100,100,,200,1000,84,20,20,5,5,145,145,20,6,9
          5,119.99,119.99,199.99,199.99,,,,,0.9,20,2,4,124,145,,,10
          6,120,120,200,200,,,,,1,20,4,5,125,145,,,11
          7,159.99,159.99,99,200,,,,,,,,,,,,,13
          8,160,160,100,200,,,,,,,,,,,,,14
          9,39,160,,,,,,,,,,,,,,,
          10,69,120,,,,,,,,,,,,,,,
    expect:
      format: csv
      rows: |
        stay_id,age_score,hr_score,sysbp_score,temp_score,pao2fio2_score,uo_score,bun_score,wbc_score,potassium_score,sodium_score,bicarbonate_score,bilirubin_score,gcs_score
        1,0,11,13,0,11,11,0,12,3,5,6,0,26
        2,7,2,5,3,9,4,6,0,0,0,3,4,13
        3,7,2,5,,9,4,6,0,0,0,3,4,13
        4,12,0,0,,6,0,10,3,3,1,0,9,7
        5,12,0,0,,,,,12,3,5,,,7
        6,15,4,2,,,,,3,3,1,,,5
        7,15,4,5,,,,,,,,,,5
        8,16,7,2,,,,,,,,,,0
        9,16,11,,,,,,,,,,,
        10,18,4,,,,,,,,,,,
        11,,,,,,,,,,,,,

  # 1-3: a surgical start with an elective, another and no admission type. 4-8: elective, with and without such a start.
  # 1-2: the gravest disease counts. From 11: the codes on and just outside each end of each range, compared as text.
  - name: sapsii_scores_admission_and_chronic_disease
    model: sapsii
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('diagnosis_codes'), format: sql, fixture: whole_seed}
      - input: ref('first_days')
        format: csv
        rows: |
          stay_id,hadm_id
          1,1
          2,2
          3,3
          4,4
          5,5
          6,6
          7,7
          8,8
          11,11
          12,12
          13,13
          14,14
          15,15
          16,16
          17,17
          18,18
          19,19
          20,20
          21,21
          22,22
          23,23
          24,24
          25,25
          26,26
          27,27
          28,28
          29,29
          30,30
          31,31
          32,32
          33,33
          34,34
          35,35
          36,36
          37,37
          38,38
          39,39
          40,40
          41,41
          42,42
          43,43
          44,44
          45,45
          46,46
          47,47
          48,48
          49,49
          50,50
          51,51
          52,52
          53,53
          54,54
          55,55
          56,56
          57,57
          58,58
          59,59
          60,60
          61,61
          62,62
          63,63
          64,64
          65,65
          66,66
          67,67
          68,68
          69,69
          70,70
          71,71
          72,72
      - input: ref('admission_kinds')
        format: csv
        rows: |
          hadm_id,admission_type,is_planned,began_surgical
          1,ELECTIVE,true,true
          2,SURGICAL SAME DAY ADMISSION,true,true
          3,,,true
          4,ELECTIVE,true,false
          5,ELECTIVE,true,false
          6,ELECTIVE,true,true
          7,ELECTIVE,true,true
          8,ELECTIVE,true,false
      - input: ref('stg_diagnoses_icd')
        format: csv
        rows: |
          hadm_id,icd_version,icd_code
          1,10,B20
          1,10,C81
          2,10,C81
          2,10,C77
          11,9,0419
          12,9,042
          13,9,0449
          14,9,045
          15,9,19999
          16,9,2000
          17,9,20000
          18,9,2008
          19,9,20238
          20,9,20239
          21,9,20240
          22,9,20248
          23,9,20249
          24,9,20250
          25,9,20382
          26,9,20383
          27,9,20399
          28,9,20400
          29,9,20522
          30,9,20523
          31,9,20579
          32,9,20580
          33,9,20702
          34,9,20703
          35,9,20719
          36,9,20720
          37,9,20892
          38,9,20893
          39,9,2385
          40,9,2386
          41,9,2387
          42,9,2732
          43,9,2733
          44,9,2734
          45,9,1959
          46,9,1960
          47,9,1991
          48,9,1992
          49,9,20969
          50,9,20970
          51,9,20975
          52,9,20976
          53,9,20978
          54,9,20979
          55,9,78950
          56,9,78951
          57,9,78952
          58,9,B20
          59,10,B199
          60,10,B20
          61,10,B227
          62,10,B23
          63,10,B24
          64,10,B25
          65,10,C768
          66,10,C770
          67,10,C799
          68,10,C800
          69,10,C801
          70,10,C8100
          71,10,C969
          72,10,C97
      - {input: ref('age'), rows: []}
      - {input: ref('sapsii_physiology'), rows: []}
    expect:
      format: csv
      rows: |
        stay_id,admissiontype_score,comorbidity_score
        1,0,17
        2,8,10
        3,6,0
        4,6,0
        5,6,0
        6,0,0
        7,0,0
        8,6,0
        11,6,0
        12,6,17
        13,6,17
        14,6,0
        15,6,0
        16,6,0
        17,6,10
        18,6,10
        19,6,10
        20,6,0
        21,6,10
        22,6,10
        23,6,0
        24,6,10
        25,6,10
        26,6,0
        27,6,0
        28,6,10
        29,6,10
        30,6,0
        31,6,0
        32,6,10
        33,6,10
        34,6,0
        35,6,0
        36,6,10
        37,6,10
        38,6,0
        39,6,0
        40,6,10
        41,6,0
        42,6,0
        43,6,10
        44,6,0
        45,6,0
        46,6,9
        47,6,9
        48,6,0
        49,6,0
        50,6,9
        51,6,9
        52,6,0
        53,6,0
        54,6,9
        55,6,0
        56,6,9
        57,6,0
        58,6,0
        59,6,0
        60,6,17
        61,6,17
        62,6,0
        63,6,17
        64,6,0
        65,6,0
        66,6,9
        67,6,9
        68,6,9
        69,6,0
        70,6,10
        71,6,10
        72,6,0
