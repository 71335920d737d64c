unit_tests:
  # Admissions 1 to 17 have one condition each, 18 to 20 both conditions of a pair, and 21 two others. 23 has none.
  # 24 to 31 are on both sides of each age limit. 32 has no age, and 33 no known patient.
  # The conditions of 34 are unknown.
  - name: charlson_weights_pairs_and_age
    model: charlson
    given:
      - input: ref('charlson_evidence')
        format: csv
        rows: |
          hadm_id,age,is_known_patient,are_conditions_known,condition
          1,40,true,true,myocardial_infarct
          2,40,true,true,congestive_heart_failure
          3,40,true,true,peripheral_vascular_disease
          4,40,true,true,cerebrovascular_disease
          5,40,true,true,dementia
          6,40,true,true,chronic_pulmonary_disease
          7,40,true,true,rheumatic_disease
          8,40,true,true,peptic_ulcer_disease
          9,40,true,true,mild_liver_disease
          10,40,true,true,diabetes_without_cc
          11,40,true,true,diabetes_with_cc
          12,40,true,true,paraplegia
          13,40,true,true,renal_disease
          14,40,true,true,malignant_cancer
          15,40,true,true,severe_liver_disease
          16,40,true,true,metastatic_solid_tumor
          17,40,true,true,aids
          18,40,true,true,mild_liver_disease
          18,40,true,true,severe_liver_disease
          19,40,true,true,diabetes_without_cc
          19,40,true,true,diabetes_with_cc
          20,40,true,true,malignant_cancer
          20,40,true,true,metastatic_solid_tumor
          21,40,true,true,congestive_heart_failure
          21,40,true,true,renal_disease
          22,40,true,true,myocardial_infarct
          23,40,true,true,
          24,49.9,true,true,
          25,50,true,true,
          26,59.9,true,true,
          27,60,true,true,
          28,69.9,true,true,
          29,70,true,true,
          30,79.9,true,true,
          31,80,true,true,
          32,,true,true,
          33,,false,true,
          34,60,true,false,
    expect:
      format: csv
      rows: |
        hadm_id,age_score,myocardial_infarct,congestive_heart_failure,peripheral_vascular_disease,cerebrovascular_disease,dementia,chronic_pulmonary_disease,rheumatic_disease,peptic_ulcer_disease,mild_liver_disease,diabetes_without_cc,diabetes_with_cc,paraplegia,renal_disease,malignant_cancer,severe_liver_disease,metastatic_solid_tumor,aids,charlson_comorbidity_index
        1,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1
        2,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1
        3,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1
        4,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1
        5,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1
        6,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1
        7,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1
        8,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1
        9,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1
        10,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1
        11,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,2
        12,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,2
        13,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,2
        14,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,2
        15,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,3
        16,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,6
        17,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,6
        18,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,1,0,0,3
        19,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,2
        20,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,1,0,6
        21,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,3
        22,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1
        23,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0
        24,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0
        25,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1
        26,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1
        27,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2
        28,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2
        29,3,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,3
        30,3,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,3
        31,4,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,4
        32,,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
        33,,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
        34,2,,,,,,,,,,,,,,,,,,
