unit_tests:
  # Continuous dialysis counts, once however often it is listed; intermittent dialysis and catheters do not.
  - name: eicu_kdigo_dialysis_is_continuous_under_m4bench
    model: eicu_kdigo_dialysis
    overrides: {vars: {definitions: m4bench}}
    given:
      - input: ref('eicu_stay_ends')
        format: csv
        rows: |
          stay_id,endtime
          2,2000-01-02 00:00:00
          4,2000-01-02 00:00:00
      - {input: ref('eicu_acute_dialysis'), rows: []}
      - {input: ref('eicu_treatments'), format: sql, fixture: whole_seed}
      - input: ref('stg_eicu_treatment')
        format: csv
        rows: |
          patientunitstayid,treatmentoffset,treatmentstring
          2,100,renal|dialysis|C V V H
          2,100,renal|dialysis|C V V H D
          2,200,renal|dialysis|hemodialysis|for chronic renal failure
          2,300,renal|dialysis|insertion of venous catheter for hemodialysis
          4,0,renal|dialysis|C V V H D
    expect:
      format: csv
      rows: |
        stay_id,charttime
        2,2000-01-01 01:40:00
        4,2000-01-01 00:00:00
