unit_tests:
  # Where the lowest and highest values differ, they pin the centre: equally far from it, both are kept; a little
  # further, only the further one is. The last stay has no data.
  - name: apsiii_values_keeps_the_further_extreme
    model: apsiii_values
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('apsiii_consciousness'), rows: []}
      - {input: ref('diagnosis_codes'), format: sql, fixture: whole_seed}
      - input: ref('first_days')
        format: csv
        rows: |
          stay_id
          5
          6
          7
          8
          9
          10
          13
          14
          15
          16
          17
          18
          19
      - input: ref('first_day_vitalsign')
        format: csv
        rows: |
          stay_id,heart_rate_min,heart_rate_max,mbp_min,mbp_max,temperature_min,temperature_max,resp_rate_min,resp_rate_max
          5,99.99,99.99,69.99,69.99,33.99,33.99,13.99,13.99
          6,100,100,70,70,34,34,14,14
          7,109.99,109.99,79.99,79.99,34.99,34.99,24.99,24.99
          8,110,110,80,80,35,35,25,25
          9,119.99,119.99,99.99,99.99,35.99,35.99,34.99,34.99
          10,120,120,100,100,36,36,35,35
          13,154.99,154.99,129.99,129.99,35.5,40.5,49.99,49.99
          14,155,155,130,130,35.49,40.5,50,50
          15,45,105,139.99,139.99,34.6,41.4,13,25
          16,45,105.01,140,140,34.6,41.41,13,25.01
          17,50,100,75,105,,,,
          18,,,75,105.01,,,,
          19,,,,,,,,
      - input: ref('first_day_lab')
        format: csv
        rows: |
          stay_id,hematocrit_min,hematocrit_max,wbc_min,wbc_max,creatinine_min,creatinine_max,sodium_min,sodium_max,albumin_min,albumin_max,glucose_min,glucose_max
          5,41,50,19.99,19.99,1.94,1.94,154.99,154.99,4.49,4.49,199.99,199.99
          6,40.99,49.99,20,20,1.95,1.95,155,155,4.5,4.5,200,200
          7,,,24.99,24.99,0.25,1.75,130,161,2.25,4.75,349.99,349.99
          8,,,25,25,0.24,1.75,129.99,161,2.25,4.76,350,350
          9,,,2,21,,,,,,,50,210
          10,,,2,21.01,,,,,,,50,210.01
          13,,,,,,,,,,,,
          14,,,,,,,,,,,,
          15,,,,,,,,,,,,
          16,,,,,,,,,,,,
          17,,,,,,,,,,,,
          18,,,,,,,,,,,,
          19,,,,,,,,,,,,
      - {input: ref('first_day_urine_pace'), rows: []}
      - {input: ref('first_day_gcs'), rows: []}
      - {input: ref('invasive_ventilation'), rows: []}
      - {input: ref('stg_diagnoses_icd'), rows: []}
    expect:
      format: csv
      rows: |
        stay_id,heart_rate,mbp,temperature,resp_rate,hematocrit,wbc,creatinine,sodium,albumin,glucose
        5,99.99,69.99,33.99,13.99,41,19.99,1.94,154.99,4.49,199.99
        5,99.99,69.99,33.99,13.99,50,19.99,1.94,154.99,4.49,199.99
        6,100,70,34,14,40.99,20,1.95,155,4.5,200
        6,100,70,34,14,,20,1.95,155,4.5,200
        7,109.99,79.99,34.99,24.99,,24.99,0.25,130,2.25,349.99
        7,109.99,79.99,34.99,24.99,,24.99,1.75,161,4.75,349.99
        8,110,80,35,25,,25,0.24,129.99,,350
        8,110,80,35,25,,25,,,4.76,350
        9,119.99,99.99,35.99,34.99,,2,,,,50
        9,119.99,99.99,35.99,34.99,,21,,,,210
        10,120,100,36,35,,,,,,
        10,120,100,36,35,,21.01,,,,210.01
        13,154.99,129.99,35.5,49.99,,,,,,
        13,154.99,129.99,40.5,49.99,,,,,,
        14,155,130,35.49,50,,,,,,
        14,155,130,,50,,,,,,
        15,45,139.99,34.6,13,,,,,,
        15,105,139.99,41.4,25,,,,,,
        16,,140,,,,,,,,
        16,105.01,140,41.41,25.01,,,,,,
        17,50,75,,,,,,,,
        17,100,105,,,,,,,,
        18,,,,,,,,,,
        18,,105.01,,,,,,,,
        19,,,,,,,,,,
        19,,,,,,,,,,

  # 1-4: ventilation that touches either end of the first day counts; a second outside, it does not.
  # 5: no episode. 6-7: a rate that will be waived still takes part in the choice.
  # 1-4: acute renal failure needs a creatinine of 1.5, urine below 410 and some diagnosis code.
  # 5-10: each code of advanced kidney disease rules it out. 11-13: stage 3, or another version's code, does not.
  # 1-3: glucose pools the laboratory and the bedside.
  - name: apsiii_values_finds_the_exceptions
    model: apsiii_values
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('apsiii_consciousness'), rows: []}
      - {input: ref('diagnosis_codes'), format: sql, fixture: whole_seed}
      - input: ref('first_days')
        format: csv
        rows: |
          stay_id,hadm_id,intime,window_end
          1,1,2150-01-01 12:00:00,2150-01-02 12:00:00
          2,2,2150-01-01 12:00:00,2150-01-02 12:00:00
          3,3,2150-01-01 12:00:00,2150-01-02 12:00:00
          4,4,2150-01-01 12:00:00,2150-01-02 12:00:00
          5,5,2150-01-01 12:00:00,2150-01-02 12:00:00
          6,6,2150-01-01 12:00:00,2150-01-02 12:00:00
          7,7,2150-01-01 12:00:00,2150-01-02 12:00:00
          8,8,2150-01-01 12:00:00,2150-01-02 12:00:00
          9,9,2150-01-01 12:00:00,2150-01-02 12:00:00
          10,10,2150-01-01 12:00:00,2150-01-02 12:00:00
          11,11,2150-01-01 12:00:00,2150-01-02 12:00:00
          12,12,2150-01-01 12:00:00,2150-01-02 12:00:00
          13,13,2150-01-01 12:00:00,2150-01-02 12:00:00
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
          8,,,,
          9,,,,
          10,,,,
          11,,,,
          12,,,,
          13,,,,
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
      - input: ref('first_day_urine_pace')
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
      - input: ref('invasive_ventilation')
        format: csv
        rows: |
          stay_id,starttime,endtime
          1,2150-01-01 07:00:00,2150-01-01 12:00:00
          2,2150-01-01 07:00:00,2150-01-01 11:59:59
          3,2150-01-02 12:00:00,2150-01-02 18:00:00
          4,2150-01-02 12:00:01,2150-01-02 18:00:00
          6,2150-01-01 12:00:00,2150-01-01 17:00:00
          7,2150-01-01 12:00:00,2150-01-01 17:00:00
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
        stay_id,resp_rate,creatinine,glucose,is_ventilated,has_renal_failure
        1,13.99,,50,true,true
        1,,1.5,,true,true
        2,13.99,,,false,false
        2,,1.49,400,false,false
        3,5,,200,true,false
        3,,1.5,200,true,false
        4,5,,,false,false
        4,,1.5,,false,false
        5,5,,,false,false
        5,,1.5,,false,false
        6,5,,,true,false
        6,,1.5,,true,false
        7,13,,,true,false
        7,25,1.5,,true,false
        8,,,,false,false
        8,,1.5,,false,false
        9,,,,false,false
        9,,1.5,,false,false
        10,,,,false,false
        10,,1.5,,false,false
        11,,,,false,true
        11,,1.5,,false,true
        12,,,,false,true
        12,,1.5,,false,true
        13,,,,false,true
        13,,1.5,,false,true
