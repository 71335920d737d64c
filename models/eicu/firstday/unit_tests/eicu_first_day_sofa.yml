unit_tests:
  # 1: both ends of the window count, and urine from admission. 2: a minute outside, nothing does.
  # 3, 4: an unknown dose earns the drug's lowest tier. 5: and does not lower a known one.
  # 6, 7: a band scores as a dose just above its lower limit. 8: vasopressin earns nothing; a normal value is measured.
  # Only hospital 1 charts infusions.
  - name: eicu_first_day_sofa_scores_unknown_doses_and_flags_gaps
    model: eicu_first_day_sofa
    overrides: {vars: {definitions: m4bench}}
    given:
      - input: ref('eicu_sofa_evidence')
        format: csv
        rows: |
          stay_id,charttime,measure,reading
          1,1999-12-31 18:00:00,platelets,90
          1,2000-01-02 00:00:00,gcs,14
          2,1999-12-31 17:59:00,platelets,90
          2,2000-01-02 00:01:00,gcs,14
          6,2000-01-01 00:00:00,norepinephrine_above,0.1
          7,2000-01-01 00:00:00,dopamine_above,5
          8,2000-01-01 00:00:00,mean_pressure,70
      - input: ref('eicu_vasoactive_infusions')
        format: csv
        rows: |
          stay_id,drug,starttime,vaso_rate
          2,epinephrine,2000-01-02 00:01:00,
          3,norepinephrine,2000-01-01 00:00:00,
          4,dopamine,2000-01-01 00:00:00,
          5,epinephrine,2000-01-01 00:00:00,
          5,epinephrine,2000-01-01 01:00:00,0.2
          8,vasopressin,2000-01-01 00:00:00,
      - input: ref('eicu_urine_output')
        format: csv
        rows: |
          stay_id,charttime,urineoutput
          1,1999-12-31 23:59:00,900
          1,2000-01-01 00:00:00,150
          1,2000-01-02 00:00:00,150
          2,2000-01-02 00:01:00,10
      - input: ref('eicu_stays')
        format: csv
        rows: |
          stay_id,hospitalid
          1,1
          2,1
          3,1
          4,1
          5,1
          6,2
          7,2
          8,1
      - input: ref('stg_eicu_infusiondrug')
        format: csv
        rows: |
          patientunitstayid
          3
    expect:
      format: csv
      rows: |
        patientunitstayid,sofa,coagulation,cardiovascular,cns,renal,cardiovascular_measured,renal_measured,dose_unknown,hospital_charts_infusions
        1,6,2,,1,3,0,1,0,1
        2,0,,,,,0,0,0,1
        3,3,,3,,,1,0,1,1
        4,2,,2,,,1,0,1,1
        5,4,,4,,,1,0,1,1
        6,4,,4,,,1,0,1,0
        7,3,,3,,,1,0,1,0
        8,0,,0,,,1,0,0,1
