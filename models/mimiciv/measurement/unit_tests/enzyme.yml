unit_tests:
  # Specimen 1 has each analyte just above 0. Specimen 2 has each at 0, and so has no row.
  - name: enzyme_keeps_positive_results
    model: enzyme
    given:
      - {input: ref('lab_items'), format: sql, fixture: whole_seed}
      - {input: ref('plausible_limits'), format: sql, fixture: whole_seed}
      - input: ref('stg_labevents')
        format: csv
        rows: |
          specimen_id,itemid,valuenum
          1,50861,0.01
          2,50861,0
          1,50863,0.02
          2,50863,0
          1,50878,0.03
          2,50878,0
          1,50867,0.04
          2,50867,0
          1,50885,0.05
          2,50885,0
          1,50883,0.06
          2,50883,0
          1,50884,0.07
          2,50884,0
          1,50910,0.08
          2,50910,0
          1,50911,0.09
          2,50911,0
          1,50927,0.1
          2,50927,0
          1,50954,0.11
          2,50954,0
    expect:
      format: csv
      rows: |
        specimen_id,alt,alp,ast,amylase,bilirubin_total,bilirubin_direct,bilirubin_indirect,ck_cpk,ck_mb,ggt,ld_ldh
        1,0.01,0.02,0.03,0.04,0.05,0.06,0.07,0.08,0.09,0.1,0.11
