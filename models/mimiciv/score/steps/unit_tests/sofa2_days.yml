unit_tests:
  # Only the first day includes its start, and looks back for laboratory results.
  - name: sofa2_days_look_back_only_on_the_first
    model: sofa2_days
    given:
      - input: ref('icu_days')
        format: csv
        rows: |
          subject_id,stay_id,icu_day,starttime,endtime
          1,1,1,2150-01-01 08:00:00,2150-01-02 08:00:00
          1,1,2,2150-01-02 08:00:00,2150-01-03 08:00:00
          1,1,3,2150-01-03 08:00:00,2150-01-03 09:00:00
    expect:
      format: csv
      rows: |
        subject_id,stay_id,icu_day,counts_from,labs_from,endtime,calendar_day
        1,1,1,2150-01-01 08:00:00,2150-01-01 02:00:00,2150-01-02 08:00:00,65744
        1,1,1,2150-01-01 08:00:00,2150-01-01 02:00:00,2150-01-02 08:00:00,65745
        1,1,2,2150-01-02 08:00:00.000001,2150-01-02 08:00:00.000001,2150-01-03 08:00:00,65745
        1,1,2,2150-01-02 08:00:00.000001,2150-01-02 08:00:00.000001,2150-01-03 08:00:00,65746
        1,1,3,2150-01-03 08:00:00.000001,2150-01-03 08:00:00.000001,2150-01-03 09:00:00,65746
