unit_tests:
  # 1: of values at entry, a second later, at 24 hours and a second later, the middle two count, even after outtime.
  # 2-5: a GCS outside 3 to 15 is dropped.
  - name: sapsii_physiology_keeps_to_its_window
    model: sapsii_physiology
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('first_day_urine_pace'), rows: []}
      - {input: ref('chart_items'), format: sql, fixture: whole_seed}
      - input: ref('first_days')
        format: csv
        rows: |
          stay_id,subject_id,intime,outtime,window_end
          1,10,2150-01-01 12:00:00,2150-01-01 18:00:00,2150-01-02 12:00:00
          2,20,2150-01-01 12:00:00,2150-01-01 18:00:00,2150-01-02 12:00:00
          3,30,2150-01-01 12:00:00,2150-01-01 18:00:00,2150-01-02 12:00:00
          4,40,2150-01-01 12:00:00,2150-01-01 18:00:00,2150-01-02 12:00:00
          5,50,2150-01-01 12:00:00,2150-01-01 18:00:00,2150-01-02 12:00:00
      - input: ref('vitalsign')
        format: csv
        rows: |
          subject_id,charttime,heart_rate,sbp,temperature
          10,2150-01-01 12:00:00,20,50,41
          10,2150-01-01 12:00:01,60,100,37
          10,2150-01-02 12:00:00,90,140,38
          10,2150-01-02 12:00:01,200,250,42
      - input: ref('chemistry')
        format: csv
        rows: |
          subject_id,charttime,bun,potassium,sodium,bicarbonate
          10,2150-01-01 12:00:00,90,2,110,5
          10,2150-01-01 12:00:01,10,4,135,22
          10,2150-01-02 12:00:00,20,5,140,24
          10,2150-01-02 12:00:01,99,7,160,6
      - input: ref('complete_blood_count')
        format: csv
        rows: |
          subject_id,charttime,wbc
          10,2150-01-01 12:00:00,1
          10,2150-01-01 12:00:01,6
          10,2150-01-02 12:00:00,9
          10,2150-01-02 12:00:01,30
      - input: ref('enzyme')
        format: csv
        rows: |
          subject_id,charttime,bilirubin_total
          10,2150-01-01 12:00:00,8
          10,2150-01-01 12:00:01,1
          10,2150-01-02 12:00:00,2
          10,2150-01-02 12:00:01,9
      - input: ref('gcs')
        format: csv
        rows: |
          stay_id,charttime,gcs
          1,2150-01-01 12:00:00,4
          1,2150-01-01 12:00:01,9
          1,2150-01-02 12:00:00,8
          1,2150-01-02 12:00:01,5
          2,2150-01-01 13:00:00,2
          3,2150-01-01 13:00:00,3
          4,2150-01-01 13:00:00,15
          5,2150-01-01 13:00:00,16
      - input: ref('urine_output')
        format: csv
        rows: |
          stay_id,charttime,urineoutput
          1,2150-01-01 12:00:00,1
          1,2150-01-01 12:00:01,20
          1,2150-01-02 12:00:00,300
          1,2150-01-02 12:00:01,4000
      - {input: ref('bg'), rows: []}
      - {input: ref('invasive_ventilation'), rows: []}
      - {input: ref('stg_chartevents'), rows: []}
    expect:
      format: csv
      rows: |
        stay_id,heart_rate_min,heart_rate_max,sbp_min,sbp_max,temperature_max,bun_max,potassium_min,potassium_max,sodium_min,sodium_max,bicarbonate_min,wbc_min,wbc_max,bilirubin_total_max,urineoutput,gcs_min
        1,60,90,100,140,38,20,4,5,135,140,22,6,9,2,320,8
        2,,,,,,,,,,,,,,,,
        3,,,,,,,,,,,,,,,,3
        4,,,,,,,,,,,,,,,,15
        5,,,,,,,,,,,,,,,,

  # A ratio of 100 must be passed over, and one of 200 taken.
  # 1-2: an invasive episode has its end but not its start. 3-4: a mask reaches from after 1 hour before to 4 hours
  #   after.
  # 5: the gap between masks counts, but a venous gas does not. 6: masks outside the window and other devices do not.
  # 7: a gas outside the window does not. 8: a mask in the patient's next stay (9) counts, once that stay has begun.
  - name: sapsii_physiology_finds_supported_gases
    model: sapsii_physiology
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('first_day_urine_pace'), rows: []}
      - {input: ref('chart_items'), format: sql, fixture: whole_seed}
      - input: ref('first_days')
        format: csv
        rows: |
          stay_id,subject_id,intime,window_end
          1,1,2150-01-01 12:00:00,2150-01-02 12:00:00
          2,2,2150-01-01 12:00:00,2150-01-02 12:00:00
          3,3,2150-01-01 12:00:00,2150-01-02 12:00:00
          4,4,2150-01-01 12:00:00,2150-01-02 12:00:00
          5,5,2150-01-01 12:00:00,2150-01-02 12:00:00
          6,6,2150-01-01 12:00:00,2150-01-02 12:00:00
          7,7,2150-01-01 12:00:00,2150-01-02 12:00:00
          8,8,2150-01-01 12:00:00,2150-01-02 12:00:00
          9,8,2150-01-01 22:00:00,2150-01-02 22:00:00
      - {input: ref('vitalsign'), rows: []}
      - {input: ref('chemistry'), rows: []}
      - {input: ref('complete_blood_count'), rows: []}
      - {input: ref('enzyme'), rows: []}
      - {input: ref('gcs'), rows: []}
      - {input: ref('urine_output'), rows: []}
      - input: ref('bg')
        format: csv
        rows: |
          subject_id,charttime,pao2fio2ratio,specimen
          1,2150-01-01 14:00:00,100,ART.
          1,2150-01-01 14:00:01,200,ART.
          1,2150-01-01 15:00:00,300,ART.
          2,2150-01-01 17:00:00,200,ART.
          2,2150-01-01 17:00:01,100,ART.
          3,2150-01-01 16:00:00,100,ART.
          3,2150-01-01 16:00:01,200,ART.
          4,2150-01-01 21:00:00,200,ART.
          4,2150-01-01 21:00:01,100,ART.
          5,2150-01-02 00:00:00,200,ART.
          6,2150-01-01 14:00:00,100,ART.
          6,2150-01-02 12:00:00,100,ART.
          7,2150-01-01 12:00:00,100,ART.
          7,2150-01-02 12:00:00,200,ART.
          7,2150-01-02 12:00:01,100,ART.
          8,2150-01-01 22:00:00,100,ART.
          8,2150-01-01 23:00:00,200,ART.
          5,2150-01-02 00:00:00,100,VEN.
      - input: ref('invasive_ventilation')
        format: csv
        rows: |
          stay_id,starttime,endtime
          1,2150-01-01 14:00:00,2150-01-01 17:00:00
          2,2150-01-01 14:00:00,2150-01-01 17:00:00
          7,2150-01-01 07:00:00,2150-01-02 18:00:00
      - input: ref('stg_chartevents')
        format: csv
        rows: |
          stay_id,charttime,itemid,value
          3,2150-01-01 17:00:00,226732,CPAP mask
          4,2150-01-01 17:00:00,226732,Bipap
          5,2150-01-01 12:00:01,226732,CPAP mask
          5,2150-01-02 12:00:00,226732,CPAP mask
          6,2150-01-01 12:00:00,226732,CPAP mask
          6,2150-01-02 12:00:01,226732,CPAP mask
          6,2150-01-01 14:00:00,226732,Nasal CPAP
          9,2150-01-01 22:00:01,226732,CPAP mask
    expect:
      format: csv
      rows: |
        stay_id,supported_pf_ratio
        1,200
        2,200
        3,200
        4,200
        5,200
        6,
        7,200
        8,200
        9,200
