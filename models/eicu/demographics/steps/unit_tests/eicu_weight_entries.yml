unit_tests:
  # 1 to 4: the limits of an admission weight. 5 to 11: each limit of a swap with the height.
  # 12: the nurses' labels, with unsigned numbers only. 13: kg and pounds. 14: infusions, unchecked.
  - name: eicu_weight_entries_come_from_four_tables
    model: eicu_weight_entries
    given:
      - {input: ref('eicu_nursing_items'), format: sql, fixture: whole_seed}
      - input: ref('stg_eicu_patient')
        format: csv
        rows: |
          patientunitstayid,hospitaladmitoffset,admissionweight,admissionheight
          1,-60,20,170
          2,-60,20.1,170
          3,-60,300,170
          4,-60,300.1,170
          5,-60,100,80
          6,-60,100,80.1
          7,-60,99.9,70
          8,-60,170,25
          9,-60,170,25.1
          10,-60,170,100
          11,-60,170,100.1
      - input: ref('stg_eicu_nursecharting')
        format: csv
        rows: |
          patientunitstayid,chartoffset,category,label,name,value
          12,1,Other Vital Signs and Infusions,Admission Weight,Value,70
          12,2,Other Vital Signs and Infusions,Admit weight,Value,.5
          12,3,Other Vital Signs and Infusions,WEIGHT in Kg,Value,71.5
          12,4,Other Vital Signs and Infusions,WEIGHT in Kg,Value,-70
          12,5,Other Vital Signs and Infusions,WEIGHT in Kg,Value,70 kg
      - input: ref('stg_eicu_intakeoutput')
        format: csv
        rows: |
          patientunitstayid,intakeoutputoffset,cellpath,cellvaluenumeric
          13,1,flowsheet|Flowsheet Cell Labels|I&O|Weight|Bodyweight (kg),70
          13,1,flowsheet|Flowsheet Cell Labels|I&O|Weight|Bodyweight (kg),71
          13,1,flowsheet|Flowsheet Cell Labels|I&O|Weight|Bodyweight (lb),200
          13,2,flowsheet|Flowsheet Cell Labels|I&O|Weight|Bodyweight (lb),128
          13,3,flowsheet|Flowsheet Cell Labels|I&O|Output (ml)|Urine,80
      - input: ref('stg_eicu_infusiondrug')
        format: csv
        rows: |
          patientunitstayid,infusionoffset,patientweight
          14,1,500
          14,2,
    expect:
      format: csv
      rows: |
        patientunitstayid,chartoffset,source_table,weight_type,weight
        2,-60,patient,admit,20.1
        3,-60,patient,admit,300
        5,-60,patient,admit,80
        6,-60,patient,admit,100
        7,-60,patient,admit,99.9
        8,-60,patient,admit,170
        9,-60,patient,admit,25.1
        10,-60,patient,admit,100
        11,-60,patient,admit,170
        12,1,nursecharting,admit,70
        12,2,nursecharting,admit,0.5
        12,3,nursecharting,daily,71.5
        13,1,intakeoutput,daily,70
        13,1,intakeoutput,daily,71
        13,1,intakeoutput,daily,90.7184
        13,2,intakeoutput,daily,58.059776
        14,1,infusiondrug,daily,500
