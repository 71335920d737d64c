unit_tests:
  # Stay 1 has a short last day, and stay 2 lasts exactly one. Stay 3 has no exit, and stay 4 leaves as it enters.
  - name: icu_days_run_from_entry_to_exit
    model: icu_days
    given:
      - input: ref('stays')
        format: csv
        rows: |
          stay_id,intime,outtime
          1,2150-01-01 08:00:00,2150-01-03 09:00:00
          2,2150-01-01 08:00:00,2150-01-02 08:00:00
          3,2150-01-01 08:00:00,
          4,2150-01-01 08:00:00,2150-01-01 08:00:00
    expect:
      format: csv
      rows: |
        stay_id,icu_day,starttime,endtime
        1,1,2150-01-01 08:00:00,2150-01-02 08:00:00
        1,2,2150-01-02 08:00:00,2150-01-03 08:00:00
        1,3,2150-01-03 08:00:00,2150-01-03 09:00:00
        2,1,2150-01-01 08:00:00,2150-01-02 08:00:00
