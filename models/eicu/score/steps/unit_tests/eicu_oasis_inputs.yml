unit_tests:
  # 1: minutes 1 and 1440 count, and only an examination's total is a GCS. 2: minutes 0 and 1441 do not count.
  # 3, 4: each APACHE flag of intubation; surgery is elective without a source, but not from the emergency department.
  # 5: no data but an airway row that is empty.
  - name: eicu_oasis_inputs_keep_to_the_first_day
    model: eicu_oasis_inputs
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('eicu_gcs_assessments'), rows: []}
      - {input: ref('eicu_ventilation'), rows: []}
      - {input: ref('eicu_common_first_day_urine_pace'), rows: []}
      - input: ref('stg_eicu_patient')
        format: csv
        rows: |
          patientunitstayid,hospitaladmitoffset,unitadmitsource
          1,-300,Operating Room
          2,5,Operating Room
          3,0,
          4,0,Emergency Department
          5,0,
      - input: ref('eicu_stays')
        format: csv
        rows: |
          stay_id,age
          1,91
          2,89
          3,40
          4,40
          5,
      - input: ref('eicu_pivoted_gcs')
        format: csv
        rows: |
          patientunitstayid,chartoffset,gcs
          1,1,9
          1,1440,12
          2,0,3
          2,1441,3
      - input: ref('stg_eicu_physicalexam')
        format: csv
        rows: |
          patientunitstayid,physicalexamoffset,gcs_item,valuenum
          1,1440,10,10
          1,1,14,14
          1,60,Eyes Score/1,1
          2,0,3,3
          2,1441,3,3
      - input: ref('eicu_pivoted_uo')
        format: csv
        rows: |
          patientunitstayid,chartoffset,urineoutput
          1,1,500
          1,1440,-100
          2,0,50
          2,1441,50
          3,60,0
      - input: ref('stg_eicu_respiratorycare')
        format: csv
        rows: |
          patientunitstayid,respcarestatusoffset,airwaytype
          1,1440,No Artificial Airway
          2,0,Oral ETT
          2,1441,Oral ETT
          5,60,
      - input: ref('stg_eicu_apacheapsvar')
        format: csv
        rows: |
          patientunitstayid,intubated,urine
          1,0,900
          2,0,-1
          3,1,0
      - input: ref('stg_eicu_apachepredvar')
        format: csv
        rows: |
          patientunitstayid,oobintubday1,electivesurgery
          1,0,1
          2,0,0
          3,0,1
          4,1,1
    expect:
      format: csv
      rows: |
        patientunitstayid,preiculos,age,nursing_gcs,examined_gcs,net_urine,positive_urine,apache_urine,mechvent,electivesurgery
        1,300,91,9,10,400,500,900,1,1
        2,-5,89,,,,,,0,0
        3,0,40,,,0,,,1,1
        4,0,40,,,,,,1,0
        5,0,,,,,,,0,0
