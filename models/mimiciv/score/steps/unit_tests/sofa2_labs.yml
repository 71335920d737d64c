unit_tests:
  # Platelets count from exactly 6 hours before entry. The bilirubin at the end of day 2 is that day's.
  - name: sofa2_labs_on_the_edges_of_days
    model: sofa2_labs
    given:
      - input: ref('sofa2_days')
        format: csv
        rows: |
          subject_id,stay_id,icu_day,counts_from,labs_from,endtime,calendar_day
          1,1,1,2150-01-01 08:00:00,2150-01-01 02:00:00,2150-01-02 08:00:00,65744
          1,1,1,2150-01-01 08:00:00,2150-01-01 02:00:00,2150-01-02 08:00:00,65745
          1,1,2,2150-01-02 08:00:01,2150-01-02 08:00:01,2150-01-03 08:00:00,65745
          1,1,2,2150-01-02 08:00:01,2150-01-02 08:00:01,2150-01-03 08:00:00,65746
          1,1,3,2150-01-03 08:00:01,2150-01-03 08:00:01,2150-01-03 09:00:00,65746
      - input: ref('enzyme')
        format: csv
        rows: |
          subject_id,charttime,bilirubin_total
          1,2150-01-03 08:00:00,3
      - input: ref('complete_blood_count')
        format: csv
        rows: |
          subject_id,charttime,platelet
          1,2150-01-01 01:59:00,10
          1,2150-01-01 02:00:00,80
      - {input: ref('chemistry'), rows: []}
    expect:
      format: csv
      rows: |
        icu_day,bilirubin,platelets
        1,,80
        2,3,
