unit_tests:
  - name: chemistry_keeps_valid_results
    model: chemistry
    given:
      - {input: ref('lab_items'), format: sql, fixture: whole_seed}
      - input: ref('stg_labevents')
        rows:
          # The larger of two results wins, and the upper limit itself is valid.
          - {specimen_id: 1, itemid: 50912, valuenum: 1.1}
          - {specimen_id: 1, itemid: 50912, valuenum: 150}
          # Above its limit, a result still makes a row.
          - {specimen_id: 2, itemid: 50912, valuenum: 150.1}
          # Zero and text make none, but an anion gap may be negative.
          - {specimen_id: 3, itemid: 50912, valuenum: 0}
          - {specimen_id: 4, itemid: 50912, value: <0.1}
          - {specimen_id: 5, itemid: 50868, valuenum: -1}
    expect:
      rows:
        - {specimen_id: 1, creatinine: 150, aniongap: null}
        - {specimen_id: 2, creatinine: null, aniongap: null}
        - {specimen_id: 5, creatinine: null, aniongap: -1}
