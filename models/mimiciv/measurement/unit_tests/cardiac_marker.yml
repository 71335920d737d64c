unit_tests:
  # The larger result wins (specimen 1), zero and below count (2), and text or another item makes no row (3).
  - name: cardiac_marker_keeps_any_number
    model: cardiac_marker
    given:
      - {input: ref('lab_items'), format: sql, fixture: whole_seed}
      - input: ref('stg_labevents')
        format: csv
        rows: |
          specimen_id,itemid,valuenum
          1,51003,0.01
          1,51003,0.5
          1,50911,7
          1,50963,70000
          2,51003,0
          2,50911,-1
          2,50963,0
          3,51003,
          3,50889,5
    expect:
      format: csv
      rows: |
        specimen_id,troponin_t,ck_mb,ntprobnp
        1,0.5,7,70000
        2,0,-1,0
