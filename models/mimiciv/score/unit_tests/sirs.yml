unit_tests:
  # Stay 1 is on every limit. Stays 2 and 3 are just past them, and stay 4 has only the bands past theirs.
  # Stay 5 has one normal value of each criterion that has several, and stay 6 has no data.
  - name: sirs_criteria
    model: sirs
    given:
      - input: ref('stg_icustays')
        format: csv
        rows: |
          stay_id
          1
          2
          3
          4
          5
          6
      - input: ref('first_day_vitalsign')
        format: csv
        rows: |
          stay_id,temperature_min,temperature_max,heart_rate_max,resp_rate_max
          1,36,38,90,20
          2,35.99,38,90.1,20.1
          3,36,38.01,90,20
          4,,,90,20
          5,37,,,
      - input: ref('first_day_bg_art')
        format: csv
        rows: |
          stay_id,pco2_min
          1,32
          2,32
          3,31.9
          5,40
      - input: ref('first_day_lab')
        format: csv
        rows: |
          stay_id,wbc_min,wbc_max,bands_max
          1,4,12,10
          2,3.9,12,10
          3,4,12.1,10
          4,4,12,10.1
          5,,,5
    expect:
      format: csv
      rows: |
        stay_id,sirs,temp_score,heart_rate_score,resp_score,wbc_score
        1,0,0,0,0,0
        2,4,1,1,1,1
        3,3,1,0,1,1
        4,1,,0,0,1
        5,0,0,,0,0
        6,0,,,,
