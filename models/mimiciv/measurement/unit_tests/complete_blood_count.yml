unit_tests:
  # Specimen 1 has each analyte just above 0. Specimen 2 has each at 0, and so has no row.
  - name: complete_blood_count_keeps_positive_results
    model: complete_blood_count
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('lab_items'), format: sql, fixture: whole_seed}
      - {input: ref('plausible_limits'), format: sql, fixture: whole_seed}
      - input: ref('stg_labevents')
        format: csv
        rows: |
          specimen_id,itemid,valuenum
          1,51221,0.01
          2,51221,0
          1,51222,0.02
          2,51222,0
          1,51248,0.03
          2,51248,0
          1,51249,0.04
          2,51249,0
          1,51250,0.05
          2,51250,0
          1,51265,0.06
          2,51265,0
          1,51279,0.07
          2,51279,0
          1,51277,0.08
          2,51277,0
          1,52159,0.09
          2,52159,0
          1,51301,0.1
          2,51301,0
    expect:
      format: csv
      rows: |
        specimen_id,hematocrit,hemoglobin,mch,mchc,mcv,platelet,rbc,rdw,rdwsd,wbc
        1,0.01,0.02,0.03,0.04,0.05,0.06,0.07,0.08,0.09,0.1
