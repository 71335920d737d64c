unit_tests:
  # Each status outranks the next. Day 3 is just short of coma, and day 4 is awake without a screen.
  - name: delirium_daily_takes_the_first_status
    model: delirium_daily
    given:
      - input: ref('assessed_days')
        format: csv
        rows: |
          stay_id,icu_day,rass_min,rass_max,is_screened,has_positive_screen
          1,1,-5,-1,true,true
          1,2,-4,0,true,false
          1,3,-3,0,true,false
          1,4,0,0,false,false
    expect:
      format: csv
      rows: |
        icu_day,status
        1,delirium
        2,coma
        3,normal
        4,not_assessed
