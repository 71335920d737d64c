unit_tests:
  # 1: a result 1439 minutes before admission is in hour 0's rolling score only; a minute earlier it is in none.
  # 2: an infusion is seen on the hours after its start, up to its end. An unknown dose scores, but shows no rate.
  # 3: a stay of no length has hour 0. 4: an hour includes its end, and urine must cover about a day.
  - name: eicu_sofa_counts_hours_from_admission
    model: eicu_sofa
    overrides: {vars: {definitions: m4bench}}
    given:
      - input: ref('eicu_stays')
        format: csv
        rows: |
          stay_id,hospitalid,intime,outtime
          1,1,2000-01-01 00:00:00,2000-01-01 01:00:00
          2,1,2000-01-01 00:00:00,2000-01-01 02:01:00
          3,2,2000-01-01 00:00:00,2000-01-01 00:00:00
          4,2,2000-01-01 00:00:00,2000-01-01 02:00:00
      - input: ref('eicu_sofa_evidence')
        format: csv
        rows: |
          stay_id,charttime,measure,reading
          1,1999-12-31 00:00:00,platelets,10
          1,1999-12-31 00:01:00,platelets,90
          4,2000-01-01 01:00:00,platelets,140
          4,2000-01-01 01:01:00,platelets,200
      - input: ref('eicu_vasoactive_infusions')
        format: csv
        rows: |
          stay_id,drug,starttime,endtime,vaso_rate
          2,norepinephrine,2000-01-01 00:00:00,2000-01-01 01:00:00,
          2,norepinephrine,2000-01-01 01:00:00,2000-01-01 02:01:00,0.2
      - input: ref('eicu_urine_output_rate')
        format: csv
        rows: |
          patientunitstayid,chartoffset,urineoutput_24hr,uo_tm_24hr
          4,60,100,21
          4,120,300,24
      - input: ref('stg_eicu_infusiondrug')
        format: csv
        rows: |
          patientunitstayid
          2
    expect:
      format: csv
      rows: |
        patientunitstayid,hr,endoffset,rate_norepinephrine,cardiovascular,coagulation,renal,sofa_24hours,coagulation_measured,dose_unknown,hospital_charts_infusions
        1,0,0,,,,,2,1,0,1
        1,1,60,,,,,0,0,0,1
        2,0,0,,,,,0,0,0,1
        2,1,60,,3,,,3,0,1,1
        2,2,120,0.2,4,,,4,0,0,1
        2,3,180,,,,,4,0,0,1
        3,0,0,,,,,0,0,0,0
        4,0,0,,,,,0,0,0,0
        4,1,60,,,1,,1,1,0,0
        4,2,120,,,0,3,4,1,0,0

  # Only whole hours have a row.
  - name: eicu_sofa_drops_a_part_hour_under_mimic_code
    model: eicu_sofa
    overrides: {vars: {definitions: mimic-code}}
    given:
      - input: ref('eicu_stays')
        format: csv
        rows: |
          stay_id,intime,outtime
          1,2000-01-01 00:00:00,2000-01-01 01:59:00
          2,2000-01-01 00:00:00,2000-01-01 01:00:00
      - {input: ref('eicu_sofa_evidence'), rows: []}
      - {input: ref('eicu_vasoactive_infusions'), rows: []}
      - {input: ref('eicu_urine_output_rate'), rows: []}
      - {input: ref('stg_eicu_infusiondrug'), rows: []}
    expect:
      format: csv
      rows: |
        patientunitstayid,hr
        1,0
        1,1
        2,0
        2,1
