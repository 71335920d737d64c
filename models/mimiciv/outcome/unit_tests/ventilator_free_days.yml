unit_tests:
  # Stays 1 and 2 are one patient's. The patients of stays 3 and 4 die on days 28 and 29. Stay 5 leaves hospital
  # ventilated, and stay 6 has no invasive ventilation.
  - name: ventilator_free_days_counts_from_the_last_liberation
    model: ventilator_free_days
    given:
      - input: ref('stg_icustays')
        format: csv
        rows: |
          subject_id,hadm_id,stay_id,outtime
          1,1,1,2150-01-04 00:00:00
          1,1,2,2150-01-09 00:00:00
          3,3,3,2150-01-04 00:00:00
          4,4,4,2150-01-04 00:00:00
          5,5,5,2150-01-03 01:00:00
          6,6,6,2150-01-04 00:00:00
      - input: ref('stg_admissions')
        format: csv
        rows: |
          hadm_id,dischtime
          5,2150-01-03 07:00:00
      - input: ref('outcomes')
        format: csv
        rows: |
          stay_id,hospital_mortality,death_date
          1,0,
          2,0,
          3,0,2150-01-29
          4,0,2150-01-30
          5,0,
          6,0,
      - input: ref('ventilation_procedures')
        format: csv
        rows: |
          stay_id,is_invasive,starttime,endtime
          1,true,2150-01-01 00:00:00,2150-01-02 00:00:00
          5,true,2150-01-01 00:00:00,2150-01-03 00:00:00
      - input: ref('invasive_ventilation')
        format: csv
        rows: |
          stay_id,starttime,endtime
          2,2150-01-06 00:00:00,2150-01-07 12:00:00
          3,2150-01-01 00:00:00,2150-01-02 00:00:00
          4,2150-01-01 00:00:00,2150-01-02 00:00:00
    expect:
      format: csv
      rows: |
        stay_id,ventilator_days,died_28d,discharged_ventilated,vfd_28
        1,6.5,0,0,21.5
        2,1.5,0,0,26.5
        3,1,1,0,0
        4,1,0,0,27
        5,2,0,1,0
