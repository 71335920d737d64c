unit_tests:
  - name: eicu_infection_onsets_are_in_the_stay_from_admission_until_before_discharge
    model: eicu_infection_onsets
    given:
      - input: ref('eicu_antibiotic_orders')
        format: csv
        rows: |
          stay_id,ab_id
          1,1
          1,2
          2,1
          2,2
      - input: ref('eicu_stays')
        format: csv
        rows: |
          subject_id,hadm_id,stay_id,intime,outtime
          1,1,1,2000-01-01 00:00:00,2000-01-05 04:00:00
          2,2,2,2000-01-01 00:00:00,2000-01-05 04:00:00
      - input: ref('eicu_suspicion_of_infection')
        format: csv
        rows: |
          patientunitstayid,ab_id,antibiotic_offset,culture_offset,suspected_infection_offset
          1,1,0,,0
          1,2,90,30,30
          2,1,-1,,-1
          2,2,6000,100,100
    expect:
      format: csv
      rows: |
        subject_id,hadm_id,stay_id,ab_id,antibiotic_time,culture_time,suspected_infection_time
        1,1,1,1,2000-01-01 00:00:00,,2000-01-01 00:00:00
        1,1,1,2,2000-01-01 01:30:00,2000-01-01 00:30:00,2000-01-01 00:30:00
        2,2,,1,1999-12-31 23:59:00,,1999-12-31 23:59:00
        2,2,,2,2000-01-05 04:00:00,2000-01-01 01:40:00,2000-01-01 01:40:00
