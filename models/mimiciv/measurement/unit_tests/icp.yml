unit_tests:
  # Each monitor just inside and on its upper limit (stays 1 and 2) and its lower limit (3 to 5). The higher monitor
  # wins (6).
  - name: icp_keeps_the_highest_valid_reading
    model: icp
    overrides: {vars: {definitions: mimic-code}}
    given:
      - {input: ref('chart_items'), format: sql, fixture: whole_seed}
      - input: ref('stg_chartevents')
        format: csv
        rows: |
          stay_id,itemid,valuenum
          1,220765,99.9
          1,220765,100
          2,227989,99.9
          2,227989,100
          3,220765,0.1
          4,227989,0.1
          5,220765,0
          5,227989,0
          6,220765,10
          6,227989,12
    expect:
      format: csv
      rows: |
        stay_id,icp
        1,99.9
        2,99.9
        3,0.1
        4,0.1
        5,
        6,12
