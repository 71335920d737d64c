unit_tests:
  # Rhythms are listed once each, capitals first, across stays but not from outside one (patient 1). Ectopy takes the
  # last text (2). An empty value makes a row (3); a row without a stay does not (4).
  - name: rhythm_lists_each_rhythm_once
    model: rhythm
    given:
      - {input: ref('chart_items'), format: sql, fixture: whole_seed}
      - input: ref('stg_chartevents')
        format: csv
        rows: |
          subject_id,stay_id,itemid,value,charttime
          1,1,220048,SR,2150-01-01 10:00:00
          1,1,220048,SR,2150-01-01 10:00:00
          1,1,220048,asystole,2150-01-01 10:00:00
          1,10,220048,AF,2150-01-01 10:00:00
          1,1,220048,,2150-01-01 10:00:00
          1,,220048,VT,2150-01-01 10:00:00
          2,2,220048,SR,2150-01-01 10:00:00
          2,2,220048,SR,2150-01-01 10:00:00
          2,2,224650,PAC,2150-01-01 10:00:00
          2,2,224650,PVC,2150-01-01 10:00:00
          2,2,224651,Rare,2150-01-01 10:00:00
          2,2,226479,PNC,2150-01-01 10:00:00
          2,2,226480,Frequent,2150-01-01 10:00:00
          3,3,220048,,2150-01-01 10:00:00
          4,,220048,SR,2150-01-01 10:00:00
          1,1,220048,ST,2150-01-01 11:00:00
    expect:
      format: csv
      rows: |
        subject_id,heart_rhythm,ectopy_type,ectopy_frequency,ectopy_type_secondary,ectopy_frequency_secondary
        1,AF; SR; asystole,,,,
        1,ST,,,,
        2,SR,PVC,Rare,PNC,Frequent
        3,,,,,
