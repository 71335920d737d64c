models:
  - name: ref_mimic_charlson
    description: >-
      M4Bench's reference for the age-adjusted Charlson index, from each admission's own discharge codes.
    config:
      alias: mimic_charlson
      meta:
        grain: hospital admission
        key: [hadm_id]
        skill: comorbidity-score
        row_count:
          one_row_per: "@stg_admissions"
        options: [age_precision]
        known_rows: {demo: 275, v2.2: 431231, v3.1: 546028}
        contract:
          family: charlson
          scored: [age_score, myocardial_infarct, congestive_heart_failure, peripheral_vascular_disease,
            cerebrovascular_disease, dementia, chronic_pulmonary_disease, rheumatic_disease, peptic_ulcer_disease,
            mild_liver_disease, diabetes_without_cc, diabetes_with_cc, paraplegia, renal_disease, malignant_cancer,
            severe_liver_disease, metastatic_solid_tumor, aids, charlson_comorbidity_index]
          tasks:
            mimic-charlson-raw: {coverage: 1, match: 0.95, withheld: all}
        methods: >-
          The age-adjusted Charlson Comorbidity Index of each hospital admission, from the admission's ICD-9 and ICD-10
          codes. {diagnosis_codes}.
        citations:
          - Charlson et al., J Chronic Dis 1987;40:373
          - Charlson et al., J Clin Epidemiol 1994;47:1245
          - Quan et al., Med Care 2005;43:1130
          - M4Bench, for the definition of the reference
        limits:
          - Discharge codes mix earlier disease with the complications of this admission.
          - The index includes points for age.
    data_tests: [checks]
    columns:
      - {name: subject_id, description: '{{ doc("subject_id") }}'}
      - {name: hadm_id, description: '{{ doc("hadm_id") }}'}
      - {name: age_score, description: "0 under age 50, then 1 more for each decade, up to 4 from age 80; NULL if the patient is unknown.", config: {meta: {unit: points}}}
      - {name: myocardial_infarct, description: "1 with a code for myocardial infarction, else 0. Weight 1."}
      - {name: congestive_heart_failure, description: "1 with a code for congestive heart failure, else 0. Weight 1."}
      - {name: peripheral_vascular_disease, description: "1 with a code for peripheral vascular disease, else 0. Weight 1."}
      - {name: cerebrovascular_disease, description: "1 with a code for cerebrovascular disease, else 0. Weight 1."}
      - {name: dementia, description: "1 with a code for dementia, else 0. Weight 1."}
      - {name: chronic_pulmonary_disease, description: "1 with a code for chronic pulmonary disease, else 0. Weight 1."}
      - {name: rheumatic_disease, description: "1 with a code for rheumatic disease, else 0. Weight 1."}
      - {name: peptic_ulcer_disease, description: "1 with a code for peptic ulcer disease, else 0. Weight 1."}
      - {name: mild_liver_disease, description: "1 with a code for mild liver disease, else 0. Weight 1."}
      - {name: diabetes_without_cc, description: "1 with a code for diabetes without chronic complications, else 0. Weight 1."}
      - {name: diabetes_with_cc, description: "1 with a code for diabetes with chronic complications, else 0. Weight 2."}
      - {name: paraplegia, description: "1 with a code for hemiplegia or paraplegia, else 0. Weight 2."}
      - {name: renal_disease, description: "1 with a code for renal disease, else 0. Weight 2."}
      - {name: malignant_cancer, description: "1 with a code for cancer, including leukaemia and lymphoma, else 0. Weight 2."}
      - {name: severe_liver_disease, description: "1 with a code for moderate or severe liver disease, else 0. Weight 3."}
      - {name: metastatic_solid_tumor, description: "1 with a code for a metastatic solid tumour, else 0. Weight 6."}
      - {name: aids, description: "1 with a code for AIDS or HIV disease, else 0. Weight 6."}
      - {name: charlson_comorbidity_index, description: The age score plus the weights of the conditions., config: {meta: {unit: points}}}
