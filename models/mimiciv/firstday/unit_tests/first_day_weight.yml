unit_tests:
  # Stay 1's weights start days before entry, within the day, on its end and a second later. Stay 2 has only a daily
  # weight, and stay 3 none.
  - name: first_day_weight_takes_all_that_start_by_the_end_of_the_day
    model: first_day_weight
    given:
      - input: ref('first_days')
        format: csv
        rows: |
          subject_id,stay_id,intime,outtime,window_start,window_end
          1,1,2150-01-01 10:30:00,2150-01-01 18:00:00,2150-01-01 04:30:00,2150-01-02 10:30:00
          1,2,2150-01-01 10:30:00,2150-01-01 18:00:00,2150-01-01 04:30:00,2150-01-02 10:30:00
          1,3,2150-01-01 10:30:00,2150-01-01 18:00:00,2150-01-01 04:30:00,2150-01-02 10:30:00
      - input: ref('weight_durations')
        format: csv
        rows: |
          stay_id,starttime,weight_type,weight
          1,2149-12-20 00:00:00,admit,70
          1,2150-01-01 12:00:00,admit,71
          1,2150-01-02 10:30:00,daily,84
          1,2150-01-02 10:30:01,admit,200
          2,2150-01-01 12:00:00,daily,60
    expect:
      format: csv
      rows: |
        stay_id,weight_admit,weight,weight_min,weight_max
        1,70.5,75,70,84
        2,,60,60,60
        3,,,,
