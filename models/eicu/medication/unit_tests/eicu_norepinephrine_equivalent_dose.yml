unit_tests:
  # 1: the total is NULL only while the unknown drug runs, and a pause has no row.
  # 2: nothing is known. 3: dobutamine has no row of its own, and its unknown dose hides nothing. 4: all five factors.
  - name: eicu_norepinephrine_equivalent_dose_never_takes_unknown_for_zero
    model: eicu_norepinephrine_equivalent_dose
    overrides: {vars: {definitions: m4bench}}
    given:
      - input: ref('eicu_common_vasoactive_agent')
        format: csv
        rows: |
          stay_id,starttime,endtime,norepinephrine,epinephrine,phenylephrine,dopamine,vasopressin
          1,1999-12-31 23:30:00,2000-01-01 01:00:00,0.1,,,,
          1,2000-01-01 01:00:00,2000-01-01 01:30:00,0.1,,,,
          1,2000-01-01 01:30:00,2000-01-01 02:00:00,0.1,,,,
          1,2000-01-01 02:00:00,2000-01-01 03:00:00,,,,,
          1,2000-01-01 03:00:00,2000-01-01 04:00:00,0.2,,,,
          2,2000-01-01 00:00:00,2000-01-01 01:00:00,,,,,
          3,2000-01-01 00:00:00,2000-01-01 01:00:00,,,,5,
          3,2000-01-01 01:00:00,2000-01-01 02:00:00,,,,,
          4,2000-01-01 00:00:00,2000-01-01 01:00:00,0.1,0.2,0.5,3,2.4
      - input: ref('eicu_common_norepinephrine_equivalent_dose')
        format: csv
        rows: |
          stay_id,starttime,endtime,norepinephrine_equivalent_dose
          1,1999-12-31 23:30:00,2000-01-01 01:00:00,0.1
          1,2000-01-01 01:00:00,2000-01-01 01:30:00,
          2,2000-01-01 00:00:00,2000-01-01 01:00:00,
          1,2000-01-01 01:30:00,2000-01-01 02:00:00,0.1
          1,2000-01-01 03:00:00,2000-01-01 04:00:00,0.2
          3,2000-01-01 00:00:00,2000-01-01 01:00:00,0.05
          4,2000-01-01 00:00:00,2000-01-01 01:00:00,0.48
    expect:
      format: csv
      rows: |
        patientunitstayid,startoffset,endoffset,norepinephrine_equivalent_dose,dose_unknown,known_dose
        1,-30,60,0.1,0,0.1
        1,60,90,,1,0.1
        1,90,120,0.1,0,0.1
        1,180,240,0.2,0,0.2
        2,0,60,,1,
        3,0,60,0.05,0,0.05
        4,0,60,0.48,0,0.48

  # The two tables that the test above is given.
  - name: eicu_infusions_are_cut_into_segments
    model: eicu_common_vasoactive_agent
    overrides: {vars: {definitions: m4bench}}
    given:
      - input: ref('eicu_vasoactive_infusions')
        format: csv
        rows: |
          stay_id,drug,starttime,endtime,vaso_rate
          1,norepinephrine,1999-12-31 23:30:00,2000-01-01 02:00:00,0.1
          1,vasopressin,2000-01-01 01:00:00,2000-01-01 01:30:00,
          1,norepinephrine,2000-01-01 03:00:00,2000-01-01 04:00:00,0.2
          2,epinephrine,2000-01-01 00:00:00,2000-01-01 01:00:00,
          3,dobutamine,2000-01-01 00:00:00,2000-01-01 02:00:00,
          3,dopamine,2000-01-01 00:00:00,2000-01-01 01:00:00,5
          4,norepinephrine,2000-01-01 00:00:00,2000-01-01 01:00:00,0.1
          4,epinephrine,2000-01-01 00:00:00,2000-01-01 01:00:00,0.2
          4,phenylephrine,2000-01-01 00:00:00,2000-01-01 01:00:00,0.5
          4,dopamine,2000-01-01 00:00:00,2000-01-01 01:00:00,3
          4,vasopressin,2000-01-01 00:00:00,2000-01-01 01:00:00,2.4
    expect:
      format: csv
      rows: |
        stay_id,starttime,endtime,norepinephrine,epinephrine,phenylephrine,dopamine,vasopressin
        1,1999-12-31 23:30:00,2000-01-01 01:00:00,0.1,,,,
        1,2000-01-01 01:00:00,2000-01-01 01:30:00,0.1,,,,
        1,2000-01-01 01:30:00,2000-01-01 02:00:00,0.1,,,,
        1,2000-01-01 02:00:00,2000-01-01 03:00:00,,,,,
        1,2000-01-01 03:00:00,2000-01-01 04:00:00,0.2,,,,
        2,2000-01-01 00:00:00,2000-01-01 01:00:00,,,,,
        3,2000-01-01 00:00:00,2000-01-01 01:00:00,,,,5,
        3,2000-01-01 01:00:00,2000-01-01 02:00:00,,,,,
        4,2000-01-01 00:00:00,2000-01-01 01:00:00,0.1,0.2,0.5,3,2.4

  - name: eicu_known_doses_are_summed
    model: eicu_common_norepinephrine_equivalent_dose
    overrides: {vars: {definitions: m4bench}}
    given:
      - input: ref('eicu_unknown_doses')
        format: csv
        rows: |
          stay_id,drug,starttime,endtime
          1,vasopressin,2000-01-01 01:00:00,2000-01-01 01:30:00
          2,epinephrine,2000-01-01 00:00:00,2000-01-01 01:00:00
          3,dobutamine,2000-01-01 00:00:00,2000-01-01 02:00:00
      - input: ref('eicu_common_vasoactive_agent')
        format: csv
        rows: |
          stay_id,starttime,endtime,norepinephrine,epinephrine,phenylephrine,dopamine,vasopressin
          1,1999-12-31 23:30:00,2000-01-01 01:00:00,0.1,,,,
          1,2000-01-01 01:00:00,2000-01-01 01:30:00,0.1,,,,
          1,2000-01-01 01:30:00,2000-01-01 02:00:00,0.1,,,,
          1,2000-01-01 02:00:00,2000-01-01 03:00:00,,,,,
          1,2000-01-01 03:00:00,2000-01-01 04:00:00,0.2,,,,
          2,2000-01-01 00:00:00,2000-01-01 01:00:00,,,,,
          3,2000-01-01 00:00:00,2000-01-01 01:00:00,,,,5,
          3,2000-01-01 01:00:00,2000-01-01 02:00:00,,,,,
          4,2000-01-01 00:00:00,2000-01-01 01:00:00,0.1,0.2,0.5,3,2.4
    expect:
      format: csv
      rows: |
        stay_id,starttime,endtime,norepinephrine_equivalent_dose
        1,1999-12-31 23:30:00,2000-01-01 01:00:00,0.1
        1,2000-01-01 01:00:00,2000-01-01 01:30:00,
        2,2000-01-01 00:00:00,2000-01-01 01:00:00,
        1,2000-01-01 01:30:00,2000-01-01 02:00:00,0.1
        1,2000-01-01 03:00:00,2000-01-01 04:00:00,0.2
        3,2000-01-01 00:00:00,2000-01-01 01:00:00,0.05
        4,2000-01-01 00:00:00,2000-01-01 01:00:00,0.48
