unit_tests:
  # 1: a result 1439 minutes before admission is in hour 0's rolling score only; a minute earlier it is in none.
  # 2: an unknown dose scores, but shows no rate. 3: no data. 4: an hour includes its end, and urine must cover about a day.
  - name: eicu_sofa_counts_hours_from_admission
    model: eicu_common_sofa
    overrides: {vars: {definitions: m4bench}}
    given:
      - input: ref('eicu_icustay_hourly')
        format: csv
        rows: |
          stay_id,hr,endtime
          1,-24,1999-12-31 00:00:00
          1,-23,1999-12-31 01:00:00
          1,-22,1999-12-31 02:00:00
          1,-21,1999-12-31 03:00:00
          1,-20,1999-12-31 04:00:00
          1,-19,1999-12-31 05:00:00
          1,-18,1999-12-31 06:00:00
          1,-17,1999-12-31 07:00:00
          1,-16,1999-12-31 08:00:00
          1,-15,1999-12-31 09:00:00
          1,-14,1999-12-31 10:00:00
          1,-13,1999-12-31 11:00:00
          1,-12,1999-12-31 12:00:00
          1,-11,1999-12-31 13:00:00
          1,-10,1999-12-31 14:00:00
          1,-9,1999-12-31 15:00:00
          1,-8,1999-12-31 16:00:00
          1,-7,1999-12-31 17:00:00
          1,-6,1999-12-31 18:00:00
          1,-5,1999-12-31 19:00:00
          1,-4,1999-12-31 20:00:00
          1,-3,1999-12-31 21:00:00
          1,-2,1999-12-31 22:00:00
          1,-1,1999-12-31 23:00:00
          1,0,2000-01-01 00:00:00
          1,1,2000-01-01 01:00:00
          2,0,2000-01-01 00:00:00
          2,1,2000-01-01 01:00:00
          2,2,2000-01-01 02:00:00
          2,3,2000-01-01 03:00:00
          3,0,2000-01-01 00:00:00
          4,0,2000-01-01 00:00:00
          4,1,2000-01-01 01:00:00
          4,2,2000-01-01 02:00:00
      - {input: ref('eicu_common_pf_ratios'), rows: []}
      - input: ref('eicu_sofa_measurements')
        format: csv
        rows: |
          stay_id,charttime,measure,reading
          1,1999-12-31 00:00:00,platelets,10
          1,1999-12-31 00:01:00,platelets,90
          4,2000-01-01 01:00:00,platelets,140
          4,2000-01-01 01:01:00,platelets,200
      - input: ref('eicu_common_sofa_doses')
        format: csv
        rows: |
          stay_id,drug,seen_at,vaso_rate,dose
          2,norepinephrine,2000-01-01 01:00:00,,0.000001
          2,norepinephrine,2000-01-01 02:00:00,0.2,0.2
      - input: ref('eicu_common_urine_output_rate')
        format: csv
        rows: |
          stay_id,charttime,urineoutput_24hr,uo_tm_24hr
          4,2000-01-01 01:00:00,100,21
          4,2000-01-01 02:00:00,300,24
    expect:
      format: csv
      rows: |
        stay_id,hr,rate_norepinephrine,cardiovascular,coagulation,renal,sofa_24hours,coagulation_measured
        1,0,,,,,2,1
        1,1,,,,,0,0
        2,0,,,,,0,0
        2,1,,3,,,3,0
        2,2,0.2,4,,,4,0
        2,3,,,,,4,0
        3,0,,,,,0,0
        4,0,,,,,0,0
        4,1,,,1,,1,1
        4,2,,,0,3,4,1

  # An unknown dose is flagged in its own hour. Only hospital 1 charts infusions.
  - name: eicu_sofa_says_what_is_unknown_of_doses
    model: eicu_sofa
    given:
      - input: ref('eicu_common_sofa')
        format: csv
        rows: |
          stay_id,hr,starttime,endtime
          1,1,2000-01-01 00:00:00,2000-01-01 01:00:00
          2,0,1999-12-31 23:00:00,2000-01-01 00:00:00
          2,1,2000-01-01 00:00:00,2000-01-01 01:00:00
          2,2,2000-01-01 01:00:00,2000-01-01 02:00:00
          2,3,2000-01-01 02:00:00,2000-01-01 03:00:00
          3,0,1999-12-31 23:00:00,2000-01-01 00:00:00
      - input: ref('eicu_common_sofa_doses')
        format: csv
        rows: |
          stay_id,drug,seen_at,vaso_rate,dose
          2,norepinephrine,2000-01-01 01:00:00,,0.000001
          2,norepinephrine,2000-01-01 02:00:00,0.2,0.2
      - input: ref('eicu_stays')
        format: csv
        rows: |
          stay_id,hospitalid
          1,1
          2,1
          3,2
      - input: ref('stg_eicu_infusiondrug')
        format: csv
        rows: |
          patientunitstayid
          2
    expect:
      format: csv
      rows: |
        patientunitstayid,hr,startoffset,endoffset,dose_unknown,hospital_charts_infusions
        1,1,0,60,0,1
        2,0,-60,0,0,1
        2,1,0,60,1,1
        2,2,60,120,0,1
        2,3,120,180,0,1
        3,0,-60,0,0,0
