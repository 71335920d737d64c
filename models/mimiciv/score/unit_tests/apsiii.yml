unit_tests:
  # Down the stays, each quantity lies just below and then on each of its cut-offs. Where its lowest and highest values
  # differ, they pin the centre: equally far from it, the higher score counts; a little further, the further value does.
  # The last stay has no data.
  - name: apsiii_scores_each_ladder
    model: apsiii
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('diagnosis_codes'), format: sql, fixture: whole_seed}
      - input: ref('stg_icustays')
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
          12,12
          13,13
          14,14
          15,15
          16,16
          17,17
          18,18
          19,19
      - input: ref('first_day_vitalsign')
        format: csv
        rows: |
          stay_id,heart_rate_min,heart_rate_max,mbp_min,mbp_max,temperature_min,temperature_max,resp_rate_min,resp_rate_max
          1,39.99,39.99,39.99,39.99,32.99,32.99,5.99,5.99
          2,40,40,40,40,33,33,6,6
          3,49.99,49.99,59.99,59.99,33.49,33.49,11.99,11.99
          4,50,50,60,60,33.5,33.5,12,12
          5,99.99,99.99,69.99,69.99,33.99,33.99,13.99,13.99
          6,100,100,70,70,34,34,14,14
          7,109.99,109.99,79.99,79.99,34.99,34.99,24.99,24.99
          8,110,110,80,80,35,35,25,25
          9,119.99,119.99,99.99,99.99,35.99,35.99,34.99,34.99
          10,120,120,100,100,36,36,35,35
          11,139.99,139.99,119.99,119.99,39.99,39.99,39.99,39.99
          12,140,140,120,120,40,40,40,40
          13,154.99,154.99,129.99,129.99,35.5,40.5,49.99,49.99
          14,155,155,130,130,35.49,40.5,50,50
          15,45,105,139.99,139.99,34.6,41.4,13,25
          16,45,105.01,140,140,34.6,41.41,13,25.01
          17,50,100,75,105,,,,
          18,,,75,105.01,,,,
      - input: ref('first_day_lab')
        format: csv
        rows: |
          stay_id,hematocrit_min,hematocrit_max,wbc_min,wbc_max,creatinine_min,creatinine_max,sodium_min,sodium_max,albumin_min,albumin_max,glucose_min,glucose_max,bun_max,bilirubin_total_max
          1,40.99,40.99,0.99,0.99,0.49,0.49,119.99,119.99,1.99,1.99,39.99,39.99,16.99,1.99
          2,41,41,1,1,0.5,0.5,120,120,2,2,40,40,17,2
          3,49.99,49.99,2.99,2.99,1.49,1.49,134.99,134.99,2.49,2.49,59.99,59.99,19.99,2.99
          4,50,50,3,3,1.5,1.5,135,135,2.5,2.5,60,60,20,3
          5,41,50,19.99,19.99,1.94,1.94,154.99,154.99,4.49,4.49,199.99,199.99,39.99,4.99
          6,40.99,49.99,20,20,1.95,1.95,155,155,4.5,4.5,200,200,40,5
          7,,,24.99,24.99,0.25,1.75,130,161,2.25,4.75,349.99,349.99,79.99,7.99
          8,,,25,25,0.24,1.75,129.99,161,2.25,4.76,350,350,80,8
          9,,,2,21,,,,,,,50,210,,
          10,,,2,21.01,,,,,,,50,210.01,,
      - input: ref('first_day_urine_output')
        format: csv
        rows: |
          stay_id,urineoutput
          1,399.99
          2,400
          3,599.99
          4,600
          5,899.99
          6,900
          7,1499.99
          8,1500
          9,1999.99
          10,2000
          11,3999.99
          12,4000
      - {input: ref('first_day_gcs'), rows: []}
      - input: ref('apsiii_gases')
        format: csv
        rows: |
          stay_id,eligible_pao2,eligible_aado2,is_in_stay
          1,49.99,,true
          2,50,,true
          3,69.99,,true
          4,70,,true
          5,79.99,,true
          6,80,,true
          7,,99.99,true
          8,,100,true
          9,,249.99,true
          10,,250,true
          11,,349.99,true
          12,,350,true
          13,,499.99,true
          14,,500,true
      - {input: ref('ventilation'), rows: []}
      - {input: ref('stg_diagnoses_icd'), rows: []}
    expect:
      format: csv
      rows: |
        stay_id,hr_score,mbp_score,temp_score,resp_rate_score,hematocrit_score,wbc_score,creatinine_score,sodium_score,albumin_score,glucose_score,bun_score,bilirubin_score,uo_score,pao2_aado2_score
        1,8,23,20,17,3,19,3,3,11,8,0,0,15,15
        2,5,15,16,8,0,5,0,2,6,9,2,5,8,5
        3,5,15,16,8,0,5,0,2,6,9,2,5,8,5
        4,0,7,13,7,3,0,4,0,0,0,7,6,7,2
        5,0,7,13,7,3,0,4,0,0,0,7,6,7,2
        6,1,6,8,0,3,1,7,4,4,3,11,8,5,0
        7,1,6,8,0,,1,4,4,6,3,11,8,5,0
        8,5,0,2,6,,5,3,2,4,5,12,16,4,7
        9,5,0,2,6,,5,,,,9,,,4,7
        10,7,4,0,9,,1,,,,3,,,0,9
        11,7,4,0,9,,,,,,,,,0,9
        12,13,7,4,11,,,,,,,,,1,11
        13,13,7,4,11,,,,,,,,,,11
        14,17,9,2,18,,,,,,,,,,14
        15,5,9,8,7,,,,,,,,,,
        16,1,10,4,6,,,,,,,,,,
        17,1,6,,,,,,,,,,,,
        18,,4,,,,,,,,,,,,
        19,,,,,,,,,,,,,,

  # A stay's digits are its eye, verbal and motor scores. Stay 101 is intubated, and stay 56 has no eye score.
  - name: apsiii_reads_the_neurological_grid
    model: apsiii
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('diagnosis_codes'), format: sql, fixture: whole_seed}
      - input: ref('stg_icustays')
        format: csv
        rows: |
          stay_id
          111
          112
          113
          114
          115
          116
          121
          122
          123
          124
          125
          126
          131
          132
          133
          134
          135
          136
          141
          146
          151
          156
          211
          212
          213
          214
          215
          216
          221
          222
          223
          224
          225
          226
          231
          232
          233
          234
          235
          236
          241
          242
          243
          244
          245
          246
          251
          252
          253
          254
          255
          256
          456
          406
          101
          56
      - {input: ref('first_day_vitalsign'), rows: []}
      - {input: ref('first_day_lab'), rows: []}
      - {input: ref('first_day_urine_output'), rows: []}
      - input: ref('first_day_gcs')
        format: csv
        rows: |
          stay_id,gcs_eyes,gcs_verbal,gcs_motor,gcs_unable
          111,1,1,1,0
          112,1,1,2,0
          113,1,1,3,0
          114,1,1,4,0
          115,1,1,5,0
          116,1,1,6,0
          121,1,2,1,0
          122,1,2,2,0
          123,1,2,3,0
          124,1,2,4,0
          125,1,2,5,0
          126,1,2,6,0
          131,1,3,1,0
          132,1,3,2,0
          133,1,3,3,0
          134,1,3,4,0
          135,1,3,5,0
          136,1,3,6,0
          141,1,4,1,0
          146,1,4,6,0
          151,1,5,1,0
          156,1,5,6,0
          211,2,1,1,0
          212,2,1,2,0
          213,2,1,3,0
          214,2,1,4,0
          215,2,1,5,0
          216,2,1,6,0
          221,2,2,1,0
          222,2,2,2,0
          223,2,2,3,0
          224,2,2,4,0
          225,2,2,5,0
          226,2,2,6,0
          231,2,3,1,0
          232,2,3,2,0
          233,2,3,3,0
          234,2,3,4,0
          235,2,3,5,0
          236,2,3,6,0
          241,2,4,1,0
          242,2,4,2,0
          243,2,4,3,0
          244,2,4,4,0
          245,2,4,5,0
          246,2,4,6,0
          251,2,5,1,0
          252,2,5,2,0
          253,2,5,3,0
          254,2,5,4,0
          255,2,5,5,0
          256,2,5,6,0
          456,4,5,6,0
          406,4,0,6,0
          101,1,0,1,1
          56,,5,6,0
      - {input: ref('apsiii_gases'), rows: []}
      - {input: ref('ventilation'), rows: []}
      - {input: ref('stg_diagnoses_icd'), rows: []}
    expect:
      format: csv
      rows: |
        stay_id,gcs_score
        111,48
        112,48
        113,33
        114,33
        115,16
        116,16
        121,29
        122,29
        123,24
        124,24
        125,
        126,
        131,29
        132,29
        133,24
        134,24
        135,
        136,
        141,
        146,
        151,
        156,
        211,29
        212,29
        213,24
        214,24
        215,15
        216,15
        221,29
        222,29
        223,24
        224,24
        225,13
        226,10
        231,29
        232,29
        233,24
        234,24
        235,13
        236,10
        241,13
        242,13
        243,13
        244,13
        245,8
        246,3
        251,3
        252,3
        253,3
        254,3
        255,3
        256,0
        456,0
        406,
        101,0
        56,

  # 1-4: ventilation that touches either end of the first day waives a rate below 14; a second outside, it does not.
  # 5: non-invasive ventilation waives nothing. 6: the waived rate is still the further one. 7: but it loses a tie.
  # 1-4: acute renal failure needs a creatinine of 1.5, urine below 410 and some diagnosis code.
  # 5-10: each code of advanced kidney disease rules it out. 11-13: stage 3, or another version's code, does not.
  # 1-3: glucose pools the laboratory and the bedside.
  # 1: the highest PaO2 counts, and displaces the gradient. 2: the highest gradient. 3: only gases within the stay.
  - name: apsiii_applies_its_exceptions
    model: apsiii
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('diagnosis_codes'), format: sql, fixture: whole_seed}
      - input: ref('stg_icustays')
        format: csv
        rows: |
          stay_id,hadm_id,intime
          1,1,2150-01-01 12:00:00
          2,2,2150-01-01 12:00:00
          3,3,2150-01-01 12:00:00
          4,4,2150-01-01 12:00:00
          5,5,2150-01-01 12:00:00
          6,6,2150-01-01 12:00:00
          7,7,2150-01-01 12:00:00
          8,8,2150-01-01 12:00:00
          9,9,2150-01-01 12:00:00
          10,10,2150-01-01 12:00:00
          11,11,2150-01-01 12:00:00
          12,12,2150-01-01 12:00:00
          13,13,2150-01-01 12:00:00
      - input: ref('first_day_vitalsign')
        format: csv
        rows: |
          stay_id,resp_rate_min,resp_rate_max,glucose_min,glucose_max
          1,13.99,19,50,100
          2,13.99,19,100,400
          3,5,19,200,200
          4,5,19,,
          5,5,19,,
          6,5,30,,
          7,13,25,,
      - input: ref('first_day_lab')
        format: csv
        rows: |
          stay_id,creatinine_min,creatinine_max,glucose_min,glucose_max
          1,1,1.5,100,200
          2,1,1.49,50,100
          3,1,1.5,,
          4,1,1.5,,
          5,1,1.5,,
          6,1,1.5,,
          7,1,1.5,,
          8,1,1.5,,
          9,1,1.5,,
          10,1,1.5,,
          11,1,1.5,,
          12,1,1.5,,
          13,1,1.5,,
      - input: ref('first_day_urine_output')
        format: csv
        rows: |
          stay_id,urineoutput
          1,409.99
          2,409.99
          3,410
          4,409.99
          5,409.99
          6,409.99
          7,409.99
          8,409.99
          9,409.99
          10,409.99
          11,409.99
          12,409.99
          13,409.99
      - {input: ref('first_day_gcs'), rows: []}
      - input: ref('apsiii_gases')
        format: csv
        rows: |
          stay_id,is_in_stay,is_in_first_day,eligible_pao2,eligible_aado2,acid_base_points
          1,true,true,40,,3
          1,true,false,75,,9
          1,true,true,,600,
          2,true,true,,100,
          2,true,true,,350,
          3,false,true,40,,12
      - input: ref('ventilation')
        format: csv
        rows: |
          stay_id,starttime,endtime,ventilation_status
          1,2150-01-01 07:00:00,2150-01-01 12:00:00,InvasiveVent
          2,2150-01-01 07:00:00,2150-01-01 11:59:59,InvasiveVent
          3,2150-01-02 12:00:00,2150-01-02 18:00:00,InvasiveVent
          4,2150-01-02 12:00:01,2150-01-02 18:00:00,InvasiveVent
          5,2150-01-01 12:00:00,2150-01-01 17:00:00,NonInvasiveVent
          6,2150-01-01 12:00:00,2150-01-01 17:00:00,InvasiveVent
          7,2150-01-01 12:00:00,2150-01-01 17:00:00,InvasiveVent
      - input: ref('stg_diagnoses_icd')
        format: csv
        rows: |
          hadm_id,icd_version,icd_code
          1,10,I10
          2,10,I10
          3,10,I10
          5,10,I10
          5,9,5854
          6,9,5855
          7,9,5856
          8,10,N184
          9,10,N185
          10,10,N186
          11,9,5853
          12,10,N183
          13,10,5854
    expect:
      format: csv
      rows: |
        stay_id,resp_rate_score,creatinine_score,glucose_score,pao2_aado2_score,acidbase_score
        1,0,10,9,2,9
        2,7,0,5,11,
        3,0,4,3,,
        4,17,4,,,
        5,17,4,,,
        6,0,4,,,
        7,6,4,,,
        8,,4,,,
        9,,4,,,
        10,,4,,,
        11,,10,,,
        12,,10,,,
        13,,10,,,
