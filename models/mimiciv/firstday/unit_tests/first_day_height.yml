unit_tests:
  # Heights lie on both ends of the window and a second outside them. Their mean, 170.005, rounds up. The patient's
  # other stay has none.
  - name: first_day_height_averages_the_window
    model: first_day_height
    given:
      - input: ref('first_days')
        format: csv
        rows: |
          subject_id,stay_id,intime,outtime,window_start,window_end
          1,1,2150-01-01 10:30:00,2150-01-01 18:00:00,2150-01-01 04:30:00,2150-01-02 10:30:00
          1,2,2150-01-01 10:30:00,2150-01-01 18:00:00,2150-01-01 04:30:00,2150-01-02 10:30:00
      - input: ref('height')
        format: csv
        rows: |
          subject_id,stay_id,charttime,height
          1,1,2150-01-01 04:29:59,130
          1,1,2150-01-01 04:30:00,170
          1,1,2150-01-02 10:30:00,170.01
          1,1,2150-01-02 10:30:01,220
    expect:
      format: csv
      rows: |
        stay_id,height
        1,170.01
        2,
