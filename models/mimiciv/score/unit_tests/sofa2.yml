unit_tests:
  # The platelets of day 1 and the bilirubin of day 2 are carried. A measured 0 replaces the brain's carried score.
  - name: sofa2_carries_an_unmeasured_organ
    model: sofa2
    given:
      - input: ref('icu_days')
        format: csv
        rows: |
          subject_id,stay_id,icu_day,starttime,endtime
          1,1,1,2150-01-01 08:00:00,2150-01-02 08:00:00
          1,1,2,2150-01-02 08:00:00,2150-01-03 08:00:00
          1,1,3,2150-01-03 08:00:00,2150-01-03 09:00:00
      - input: ref('sofa2_brain')
        format: csv
        rows: |
          stay_id,icu_day,gcs_total,is_assessed
          1,1,12,true
          1,3,15,true
      - {input: ref('sofa2_respiratory'), rows: []}
      - input: ref('sofa2_cardiovascular')
        format: csv
        rows: |
          stay_id,icu_day,has_mechanical_support
          1,3,true
      - {input: ref('sofa2_kidney'), rows: []}
      - {input: ref('sofa2_dialysis_criteria'), rows: []}
      - input: ref('sofa2_labs')
        format: csv
        rows: |
          stay_id,icu_day,bilirubin,platelets
          1,1,,80
          1,2,3,
    expect:
      format: csv
      rows: |
        icu_day,sofa2,brain,brain_source,liver,liver_source,hemostasis,hemostasis_source
        1,5,2,measured,0,assumed,3,measured
        2,6,2,carried,1,measured,3,carried
        3,8,0,measured,1,carried,3,carried
