unit_tests:
  # Stay 1 has acute renal failure on its limits. Stay 2 just misses it, and its cirrhosis alone
  # earns nothing. Stay 3 is on chronic dialysis after planned surgery, and stay 4 has no data.
  - name: apache_ii_adds_renal_failure_and_chronic_health
    model: apache_ii
    given:
      - input: ref('first_days')
        format: csv
        rows: |
          hadm_id,stay_id,intime,outtime,window_end
          1,1,2150-01-01 08:00:00,2150-01-03 08:00:00,2150-01-02 08:00:00
          2,2,2150-01-01 08:00:00,2150-01-01 20:00:00,2150-01-02 08:00:00
          3,3,2150-01-01 08:00:00,2150-01-03 08:00:00,2150-01-02 08:00:00
          4,4,2150-01-01 08:00:00,2150-01-03 08:00:00,2150-01-02 08:00:00
      - input: ref('apache_ii_physiology')
        format: csv
        rows: |
          stay_id,creatinine,ph,bicarbonate,gcs_min
          1,1,7.33,14,15
          1,1.5,7.4,14,15
          2,1,,14,
          2,1.5,,24,
          3,4,,,10
          3,4,,,10
          4,,,,
          4,,,,
      - input: ref('admission_kinds')
        format: csv
        rows: |
          hadm_id,is_planned,surgical_from
          3,true,2150-01-01 06:00:00
      - input: ref('age')
        format: csv
        rows: |
          hadm_id,age
          1,44
          2,45
          3,75
      - input: ref('first_day_urine_pace')
        format: csv
        rows: |
          stay_id,urineoutput
          1,409
          2,410
          3,0
      - {input: ref('diagnosis_codes'), format: sql, fixture: whole_seed}
      - input: ref('stg_diagnoses_icd')
        format: csv
        rows: |
          hadm_id,icd_code,icd_version
          1,5715,9
          1,5723,9
          2,5715,9
          3,N186,10
    expect:
      format: csv
      rows: |
        stay_id,acute_renal_failure,creatinine_score,ph_score,gcs_score,age_score,chronic_health_score,apache_ii
        1,1,4,0,0,0,5,9
        2,0,2,4,,2,0,8
        3,0,4,,5,6,2,17
        4,0,,,,0,0,0
