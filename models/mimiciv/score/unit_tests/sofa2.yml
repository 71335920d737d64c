unit_tests:
  # Platelets count from exactly 6 hours before entry, and are then carried. The bilirubin at the end of day 2 is that
  # day's. A measured 0 replaces the brain's carried score.
  - name: sofa2_carries_an_unmeasured_organ
    model: sofa2
    given:
      - input: ref('stg_icustays')
        format: csv
        rows: |
          subject_id,stay_id,intime,outtime
          1,1,2150-01-01 08:00:00,2150-01-03 09:00:00
      - input: ref('sofa2_brain')
        format: csv
        rows: |
          stay_id,icu_day,points
          1,1,2
          1,3,0
      - {input: ref('sofa2_respiratory'), rows: []}
      - input: ref('sofa2_cardiovascular')
        format: csv
        rows: |
          stay_id,icu_day,points
          1,3,4
      - {input: ref('sofa2_kidney'), rows: []}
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
    expect:
      format: csv
      rows: |
        icu_day,sofa2,brain,brain_source,liver,liver_source,hemostasis,hemostasis_source
        1,5,2,measured,0,assumed,3,measured
        2,6,2,carried,1,measured,3,carried
        3,8,0,measured,1,carried,3,carried
