# Written by `make generate` from models/mimiciv/comorbidity/charlson.yml. Edit that, not this.
models:
- name: clif_charlson
  description: The age-adjusted Charlson Comorbidity Index of each hospitalization, with a flag for each of its 17 conditions,
    from its ICD-9 and ICD-10 codes. Of the two grades of liver disease, diabetes and cancer, only the heavier adds to the
    index. Without any code, the flags and the index are NULL.
  config:
    alias: charlson
    tags: []
    meta:
      level:
        highest: charlson_comorbidity_index
      grain: hospitalization
      key:
      - hospitalization_id
      must:
        age gives 0 to 4 points: age_score between 0 and 4
        conditions add 0 to 29 points: charlson_comorbidity_index - age_score between 0 and 29
        only a missing age or missing codes leave no index: (age_score is null or aids is null) = (charlson_comorbidity_index
          is null)
      methods: The age-adjusted Charlson Comorbidity Index of each hospital admission, from the admission's ICD-9 and ICD-10
        codes. Of the two grades of liver disease, diabetes and cancer, only the heavier counted. {diagnosis_codes}.
      citations:
      - Charlson et al., J Chronic Dis 1987;40:373
      - Charlson et al., J Clin Epidemiol 1994;47:1245
      - Quan et al., Med Care 2005;43:1130
      - mimic-code (MIT Laboratory for Computational Physiology), concept charlson
      - The CLIF Consortium, clif-icu.com (CLIF)
      limits:
      - The index includes age, so subtract `age_score` if your analysis adjusts for age as well.
      - The codes are assigned at discharge, and `poa_present` is not read. So they include the acute illness and its complications,
        and can give away the outcome.
      - Only this hospitalization's codes are read. If it has any, a condition without one is taken as absent.
      row_count:
        equals: '@clif_admissions'
      known_rows:
        demo: 275
  data_tests:
  - checks
  columns:
  - name: patient_id
    description: The patient, as the site names them.
  - name: hospitalization_id
    description: The hospitalization, as the site names it.
  - name: age_score
    description: 0 under age 50, then 1 more for each decade, up to 4 from age 80; NULL if age is unknown.
    config:
      meta:
        unit: points
  - name: myocardial_infarct
    description: 1 with a code for myocardial infarction, else 0. Weight 1.
  - name: congestive_heart_failure
    description: 1 with a code for congestive heart failure, else 0. Weight 1.
  - name: peripheral_vascular_disease
    description: 1 with a code for peripheral vascular disease, else 0. Weight 1.
  - name: cerebrovascular_disease
    description: 1 with a code for cerebrovascular disease, else 0. Weight 1.
  - name: dementia
    description: 1 with a code for dementia, else 0. Weight 1.
  - name: chronic_pulmonary_disease
    description: 1 with a code for chronic pulmonary disease, else 0. Weight 1.
  - name: rheumatic_disease
    description: 1 with a code for rheumatic disease, else 0. Weight 1.
  - name: peptic_ulcer_disease
    description: 1 with a code for peptic ulcer disease, else 0. Weight 1.
  - name: mild_liver_disease
    description: 1 with a code for mild liver disease, else 0. Weight 1.
  - name: diabetes_without_cc
    description: 1 with a code for diabetes without chronic complications, else 0. Weight 1.
  - name: diabetes_with_cc
    description: 1 with a code for diabetes with chronic complications, else 0. Weight 2.
  - name: paraplegia
    description: 1 with a code for hemiplegia or paraplegia, else 0. Weight 2.
  - name: renal_disease
    description: 1 with a code for renal disease, else 0. Weight 2.
  - name: malignant_cancer
    description: 1 with a code for cancer, including leukaemia and lymphoma, else 0. Weight 2.
  - name: severe_liver_disease
    description: 1 with a code for moderate or severe liver disease, else 0. Weight 3.
  - name: metastatic_solid_tumor
    description: 1 with a code for a metastatic solid tumour, else 0. Weight 6.
  - name: aids
    description: 1 with a code for AIDS or HIV disease, else 0. Weight 6.
  - name: charlson_comorbidity_index
    description: The age score plus the weights of the conditions.
    config:
      meta:
        unit: points
