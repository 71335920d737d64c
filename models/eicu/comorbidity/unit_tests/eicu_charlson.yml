unit_tests:
  # 1 to 3: the conditions that a history can give. The heavier grade of liver disease or cancer replaces the lighter.
  # 4: none. 5: AIDS. 6 to 9: ages of 50, 40 and above 89; no index without an age.
  - name: eicu_charlson_weighs_conditions_and_age
    model: eicu_common_charlson
    given:
      - input: ref('eicu_charlson_evidence')
        format: csv
        rows: |
          hadm_id,age,is_known_patient,are_conditions_known,condition
          1,40,true,true,myocardial_infarct
          1,40,true,true,congestive_heart_failure
          1,40,true,true,peripheral_vascular_disease
          1,40,true,true,cerebrovascular_disease
          1,40,true,true,dementia
          1,40,true,true,chronic_pulmonary_disease
          1,40,true,true,rheumatic_disease
          1,40,true,true,peptic_ulcer_disease
          1,40,true,true,mild_liver_disease
          1,40,true,true,diabetes_without_cc
          1,40,true,true,renal_disease
          1,40,true,true,malignant_cancer
          2,40,true,true,cerebrovascular_disease
          2,40,true,true,chronic_pulmonary_disease
          2,40,true,true,diabetes_without_cc
          2,40,true,true,renal_disease
          2,40,true,true,malignant_cancer
          2,40,true,true,mild_liver_disease
          2,40,true,true,severe_liver_disease
          3,40,true,true,chronic_pulmonary_disease
          3,40,true,true,renal_disease
          3,40,true,true,malignant_cancer
          3,40,true,true,metastatic_solid_tumor
          3,40,true,true,mild_liver_disease
          3,40,true,true,severe_liver_disease
          4,40,true,true,
          5,40,true,true,aids
          6,50,true,true,congestive_heart_failure
          6,50,true,true,paraplegia
          7,40,true,true,mild_liver_disease
          7,40,true,true,severe_liver_disease
          8,91,true,true,mild_liver_disease
          8,91,true,true,severe_liver_disease
          9,,false,true,mild_liver_disease
          9,,false,true,severe_liver_disease
    expect:
      format: csv
      rows: |
        hadm_id,age_score,severe_liver_disease,aids,charlson_comorbidity_index
        1,0,0,0,14
        2,0,1,0,10
        3,0,1,0,12
        4,0,0,0,0
        5,0,0,1,6
        6,1,0,0,4
        7,0,1,0,3
        8,4,1,0,7
        9,,1,0,

  # 1: a history. 5: a history that was not taken is none. 6: both sources.
  - name: eicu_charlson_names_its_sources
    model: eicu_charlson
    given:
      - input: ref('eicu_common_charlson')
        rows: [{hadm_id: 1, charlson_comorbidity_index: 14}, {hadm_id: 5, charlson_comorbidity_index: 6}, {hadm_id: 6}]
      - input: ref('stg_eicu_pasthistory')
        format: csv
        rows: |
          patientunitstayid,pasthistorypath
          1,notes/Progress Notes/Past History/Dementia/x
          5,notes/Progress Notes/Past History/Not Performed
          6,notes/Progress Notes/Past History/Congestive Heart Failure/x
      - input: ref('eicu_diagnosis_codes')
        rows: [{patientunitstayid: 6, icd_version: 9, icd_code: "4280"}]
    expect:
      format: csv
      rows: |
        patientunitstayid,charlson_comorbidity_index,history_recorded,diagnoses_recorded
        1,14,1,0
        5,6,0,0
        6,,1,1
