unit_tests:
  - name: chemistry_keeps_valid_results
    model: chemistry
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('plausible_limits'), format: sql, fixture: whole_seed}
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

  # Specimen 1 has each analyte on its upper limit and just above. Specimen 2 has each at 0.
  - name: chemistry_limits_each_analyte
    model: chemistry
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('plausible_limits'), format: sql, fixture: whole_seed}
      - {input: ref('lab_items'), format: sql, fixture: whole_seed}
      - input: ref('stg_labevents')
        format: csv
        rows: |
          specimen_id,itemid,valuenum
          1,50862,10
          1,50862,10.1
          2,50862,0
          1,50930,10
          1,50930,10.1
          2,50930,0
          1,50976,20
          1,50976,20.1
          2,50976,0
          1,50868,10000
          1,50868,10000.1
          2,50868,0
          1,50882,10000
          1,50882,10000.1
          2,50882,0
          1,51006,300
          1,51006,300.1
          2,51006,0
          1,50893,10000
          1,50893,10000.1
          2,50893,0
          1,50902,10000
          1,50902,10000.1
          2,50902,0
          1,50912,150
          1,50912,150.1
          2,50912,0
          1,50931,10000
          1,50931,10000.1
          2,50931,0
          1,50983,200
          1,50983,200.1
          2,50983,0
          1,50971,30
          1,50971,30.1
          2,50971,0
    expect:
      format: csv
      rows: |
        specimen_id,albumin,globulin,total_protein,aniongap,bicarbonate,bun,calcium,chloride,creatinine,glucose,sodium,potassium
        1,10,10,20,10000,10000,300,10000,10000,150,10000,200,30
        2,,,,0,,,,,,,,
