unit_tests:
  # Specimen 1: a measured count is kept, and others are worked out and rounded, even from 0%.
  # 2: nothing is worked out without white cells; 3: nor when every percentage is 0.
  # 4: counts per µL are converted before the largest is chosen. 5: a granulocyte count makes a row. 6: a negative does not.
  - name: blood_differential_fills_in_absolute_counts
    model: blood_differential
    given:
      - {input: ref('lab_items'), format: sql, fixture: whole_seed}
      - {input: ref('plausible_limits'), format: sql, fixture: whole_seed}
      - input: ref('stg_labevents')
        format: csv
        rows: |
          specimen_id,itemid,valuenum
          1,51301,10.01
          1,51256,50
          1,52075,7
          1,51244,10.5
          1,51200,0
          2,51300,0
          2,51256,50
          3,51755,10
          3,51256,0
          4,52073,0.4
          4,51199,300
          4,52769,1500
          4,51253,250
          5,51218,0
          6,51301,-0.1
    expect:
      format: csv
      rows: |
        specimen_id,wbc,neutrophils_abs,lymphocytes_abs,eosinophils_abs,monocytes_abs
        1,10.01,7,1.0511,0,
        2,0,,,,
        3,10,,,,
        4,,,1.5,0.4,0.25
        5,,,,,
