unit_tests:
  - name: first_days_outlast_a_short_stay
    model: first_days
    given:
      - input: ref('stays')
        format: csv
        rows: |
          stay_id,intime,outtime
          1,2150-01-02 12:00:00,2150-01-02 13:00:00
          2,2150-01-02 12:00:00,
    expect:
      format: csv
      rows: |
        stay_id,window_start,window_end
        1,2150-01-02 06:00:00,2150-01-03 12:00:00
        2,2150-01-02 06:00:00,2150-01-03 12:00:00
