unit_tests:
  # 1 to 3: each item of the history.
  # 4: HIV alone is not AIDS, nor is APACHE's -1. 5: APACHE's flag is.
  # 6: a condition in both sources counts once, and paralysis comes from a code.
  # 7 to 9: the other signs of severe cirrhosis; an age above 89; no age.
  - name: eicu_charlson_evidence_joins_history_codes_and_apache
    model: eicu_charlson_evidence
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('eicu_conditions'), format: sql, fixture: whole_seed}
      - {input: ref('diagnosis_codes'), format: sql, fixture: whole_seed}
      - input: ref('eicu_stays')
        format: csv
        rows: |
          stay_id,hadm_id,age
          1,1,40
          2,2,40
          3,3,40
          4,4,40
          5,5,40
          6,6,50
          7,7,40
          8,8,91
          9,9,
      - input: ref('stg_eicu_pasthistory')
        format: csv
        rows: |
          patientunitstayid,pasthistorypath
          1,notes/Progress Notes/Past History/Myocardial Infarction/MI - date unknown
          1,notes/Progress Notes/Past History/Congestive Heart Failure/CHF - class II
          1,notes/Progress Notes/Past History/Peripheral Vascular Disease/x
          1,notes/Progress Notes/Past History/Strokes/x
          1,notes/Progress Notes/Past History/Dementia/x
          1,notes/Progress Notes/Past History/COPD/x
          1,notes/Progress Notes/Past History/Rheumatic/SLE/SLE
          1,notes/Progress Notes/Past History/Peptic Ulcer Disease/x
          1,notes/Progress Notes/Past History/Cirrhosis/clinical diagnosis
          1,notes/Progress Notes/Past History/Insulin Dependent Diabetes/x
          1,notes/Progress Notes/Past History/Renal Failure/x
          1,notes/Progress Notes/Past History/Cancer-Primary Site/lung
          2,notes/Progress Notes/Past History/TIA(s)/x
          2,notes/Progress Notes/Past History/Asthma/x
          2,notes/Progress Notes/Past History/Non-Insulin Dependent Diabetes/x
          2,notes/Progress Notes/Past History/s/p Renal Transplant/x
          2,notes/Progress Notes/Past History/Hematologic Malignancy/x
          2,notes/Progress Notes/Past History/Cirrhosis/varices
          3,notes/Progress Notes/Past History/Restrictive Disease/x
          3,notes/Progress Notes/Past History/Renal Insufficiency/x
          3,notes/Progress Notes/Past History/Cancer-Primary Site/lung
          3,notes/Progress Notes/Past History/Metastases/bone
          3,notes/Progress Notes/Past History/Cirrhosis/ascites
          4,notes/Progress Notes/Past History/HIV (only)/HIV positive
          5,notes/Progress Notes/Past History/Not Performed
          6,notes/Progress Notes/Past History/Congestive Heart Failure/x
          7,notes/Progress Notes/Past History/Cirrhosis/UGI bleeding
          8,notes/Progress Notes/Past History/Cirrhosis/encephalopathy
          9,notes/Progress Notes/Past History/Cirrhosis/jaundice
      - input: ref('eicu_diagnosis_codes')
        format: csv
        rows: |
          patientunitstayid,icd_version,icd_code
          6,9,4280
          6,10,I509
          6,10,G8220
      - input: ref('stg_eicu_apachepredvar')
        format: csv
        rows: |
          patientunitstayid,aids
          1,0
          4,-1
          5,1
    expect:
      format: csv
      rows: |
        hadm_id,age,is_known_patient,condition
        1,40,true,myocardial_infarct
        1,40,true,congestive_heart_failure
        1,40,true,peripheral_vascular_disease
        1,40,true,cerebrovascular_disease
        1,40,true,dementia
        1,40,true,chronic_pulmonary_disease
        1,40,true,rheumatic_disease
        1,40,true,peptic_ulcer_disease
        1,40,true,mild_liver_disease
        1,40,true,diabetes_without_cc
        1,40,true,renal_disease
        1,40,true,malignant_cancer
        2,40,true,cerebrovascular_disease
        2,40,true,chronic_pulmonary_disease
        2,40,true,diabetes_without_cc
        2,40,true,renal_disease
        2,40,true,malignant_cancer
        2,40,true,mild_liver_disease
        2,40,true,severe_liver_disease
        3,40,true,chronic_pulmonary_disease
        3,40,true,renal_disease
        3,40,true,malignant_cancer
        3,40,true,metastatic_solid_tumor
        3,40,true,mild_liver_disease
        3,40,true,severe_liver_disease
        4,40,true,
        5,40,true,aids
        6,50,true,congestive_heart_failure
        6,50,true,paraplegia
        7,40,true,mild_liver_disease
        7,40,true,severe_liver_disease
        8,91,true,mild_liver_disease
        8,91,true,severe_liver_disease
        9,,false,mild_liver_disease
        9,,false,severe_liver_disease
