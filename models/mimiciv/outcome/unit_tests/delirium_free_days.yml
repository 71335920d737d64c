unit_tests:
  # Each has a day of coma. Stay 1 survives, stay 2 dies at the end of day 5, and stay 3 a minute later. Stay 4 also has
  # an unassessed day, and no screen.
  - name: delirium_free_days_end_at_death
    model: delirium_free_days
    given:
      - input: ref('stays')
        format: csv
        rows: |
          stay_id,intime
          1,2150-01-01 08:00:00
          2,2150-01-01 08:00:00
          3,2150-01-01 08:00:00
          4,2150-01-01 08:00:00
      - input: ref('hospital_deaths')
        format: csv
        rows: |
          stay_id,died_in_hospital,death_time
          1,false,
          2,true,2150-01-06 08:00:00
          3,true,2150-01-06 08:01:00
          4,false,
      - input: ref('delirium_daily')
        format: csv
        rows: |
          subject_id,hadm_id,stay_id,icu_day,status
          1,1,1,1,coma
          2,2,2,1,coma
          3,3,3,1,coma
          4,4,4,1,coma
          4,4,4,2,not_assessed
      - input: ref('assessed_days')
        format: csv
        rows: |
          stay_id,icu_day,is_screened
          1,1,false
          2,1,false
          3,1,false
          4,1,false
          4,2,false
    expect:
      format: csv
      rows: |
        stay_id,coma_days,free_days_14
        1,1,13
        2,1,3
        3,1,4
        4,1,
