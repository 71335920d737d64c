unit_tests:
  # 2: a minute after the window, an infusion does not count. 3, 4: an unknown dose is just above 0, 5: and does not
  # lower a known one. 6, 7: a band is a dose just above its lower limit. 8: vasopressin is no unknown dose.
  - name: eicu_first_day_sofa_takes_unknown_doses_at_their_least
    model: eicu_common_first_day_sofa_values
    overrides: {vars: {definitions: m4bench}}
    given:
      - input: ref('eicu_common_first_days')
        format: csv
        rows: |
          stay_id,intime,window_start,window_end
          1,2000-01-01 00:00:00,1999-12-31 18:00:00,2000-01-02 00:00:00
          2,2000-01-01 00:00:00,1999-12-31 18:00:00,2000-01-02 00:00:00
          3,2000-01-01 00:00:00,1999-12-31 18:00:00,2000-01-02 00:00:00
          4,2000-01-01 00:00:00,1999-12-31 18:00:00,2000-01-02 00:00:00
          5,2000-01-01 00:00:00,1999-12-31 18:00:00,2000-01-02 00:00:00
          6,2000-01-01 00:00:00,1999-12-31 18:00:00,2000-01-02 00:00:00
          7,2000-01-01 00:00:00,1999-12-31 18:00:00,2000-01-02 00:00:00
          8,2000-01-01 00:00:00,1999-12-31 18:00:00,2000-01-02 00:00:00
      - {input: ref('eicu_common_pf_ratios'), rows: []}
      - input: ref('eicu_first_day_sofa_measurements')
        format: csv
        rows: |
          stay_id,platelets,gcs,mean_pressure,urine
          1,90,14,,300
          8,,,70,
      - input: ref('eicu_sofa_infusions')
        format: csv
        rows: |
          stay_id,drug,starttime,vaso_rate,dose_above
          2,epinephrine,2000-01-02 00:01:00,,0
          3,norepinephrine,2000-01-01 00:00:00,,0
          4,dopamine,2000-01-01 00:00:00,,0
          5,epinephrine,2000-01-01 00:00:00,,0
          5,epinephrine,2000-01-01 01:00:00,0.2,
          6,norepinephrine,2000-01-01 00:00:00,,0.1
          7,dopamine,2000-01-01 00:00:00,,5
          8,vasopressin,2000-01-01 00:00:00,,0
    expect:
      format: csv
      rows: &worst_values |
        stay_id,platelets,gcs,mean_pressure,urine,epinephrine,norepinephrine,dopamine,dose_unknown
        1,90,14,,300,,,,0
        2,,,,,,,,0
        3,,,,,,0.000001,,1
        4,,,,,,,0.000001,1
        5,,,,,0.2,,,1
        6,,,,,,0.100001,,1
        7,,,,,,,5.000001,1
        8,,,70,,,,,0

  # Of those values: an unknown dose earns the drug's lowest tier, and a normal value is measured.
  - name: eicu_first_day_sofa_scores_unknown_doses_and_flags_gaps
    model: eicu_common_first_day_sofa
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('eicu_common_first_day_sofa_values'), format: csv, rows: *worst_values}
    expect:
      format: csv
      rows: |
        stay_id,sofa,coagulation,cardiovascular,cns,renal,cardiovascular_measured,renal_measured
        1,6,2,,1,3,0,1
        2,0,,,,,0,0
        3,3,,3,,,1,0
        4,2,,2,,,1,0
        5,4,,4,,,1,0
        6,4,,4,,,1,0
        7,3,,3,,,1,0
        8,0,,0,,,1,0

  # Only hospital 1 charts infusions.
  - name: eicu_first_day_sofa_says_what_is_unknown_of_doses
    model: eicu_first_day_sofa
    given:
      - input: ref('eicu_common_first_day_sofa')
        format: csv
        rows: |
          stay_id,sofa
          1,6
          3,3
          6,4
      - input: ref('eicu_common_first_day_sofa_values')
        format: csv
        rows: |
          stay_id,dose_unknown
          1,0
          3,1
          6,1
      - input: ref('eicu_stays')
        format: csv
        rows: |
          stay_id,hospitalid
          1,1
          3,1
          6,2
      - input: ref('stg_eicu_infusiondrug')
        format: csv
        rows: |
          patientunitstayid
          3
    expect:
      format: csv
      rows: |
        patientunitstayid,sofa,dose_unknown,hospital_charts_infusions
        1,6,0,1
        3,3,1,1
        6,4,1,0
