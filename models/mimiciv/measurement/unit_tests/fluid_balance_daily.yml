unit_tests:
  # Hour 24 ends the first day. The short second day is not scaled up, and stay 2 starts from 0.
  - name: fluid_balance_daily_sums_its_hours
    model: fluid_balance_daily
    given:
      - input: ref('icu_days')
        format: csv
        rows: |
          stay_id,icu_day,starttime,endtime
          1,1,2150-01-01 08:00:00,2150-01-02 08:00:00
          1,2,2150-01-02 08:00:00,2150-01-02 08:30:00
          2,1,2150-01-01 08:00:00,2150-01-01 09:00:00
      - input: ref('fluid_balance_hourly')
        format: csv
        rows: |
          stay_id,icu_hour,starttime,endtime,balance_ml,cumulative_balance_ml,irrigation,rejected_rows
          1,1,2150-01-01 08:00:00,2150-01-01 09:00:00,100,100,1,1
          1,24,2150-01-02 07:00:00,2150-01-02 08:00:00,-30,70,0,2
          1,25,2150-01-02 08:00:00,2150-01-02 08:30:00,5,75,0,0
          2,1,2150-01-01 08:00:00,2150-01-01 09:00:00,7,7,0,0
    expect:
      format: csv
      rows: |
        stay_id,icu_day,hours,balance_ml,cumulative_balance_ml,irrigation,rejected_rows
        1,1,24,70,70,1,3
        1,2,0.5,5,75,0,0
        2,1,1,7,7,0,0
