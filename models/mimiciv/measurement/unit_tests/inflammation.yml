unit_tests:
  # The larger result wins (specimen 1), anything above zero counts (2), and zero, text or another item makes no row
  # (3).
  - name: inflammation_keeps_positive_results
    model: inflammation
    given:
      - {input: ref('lab_items'), format: sql, fixture: whole_seed}
      - input: ref('stg_labevents')
        format: csv
        rows: |
          specimen_id,itemid,valuenum
          1,50889,3
          1,50889,300
          2,50889,0.01
          3,50889,0
          3,50889,
          3,51003,5
    expect:
      format: csv
      rows: |
        specimen_id,crp
        1,300
        2,0.01
