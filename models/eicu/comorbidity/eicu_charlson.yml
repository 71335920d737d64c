models:
  - name: eicu_charlson
    description: >-
      The age-adjusted Charlson Comorbidity Index of each unit stay, with MIMIC-IV's weights and a flag for each of
      its 17 conditions. They come from the past history, the ICD codes on the problem list and APACHE's flag for
      AIDS. In the history, cirrhosis is severe with varices, bleeding, encephalopathy, ascites or jaundice, any renal
      insufficiency is renal disease, and HIV alone is not AIDS.
    config:
      alias: charlson
      meta:
        level: {highest: charlson_comorbidity_index}
        grain: unit stay
        key: [patientunitstayid]
        row_count:
          one_row_per: "(select stay_id as patientunitstayid from @eicu_stays) as stays"
        must:
          age gives 0 to 4 points: age_score between 0 and 4
          conditions add 0 to 29 points: charlson_comorbidity_index - age_score between 0 and 29
          only a missing age score leaves no index: >-
            (age_score is null) = (charlson_comorbidity_index is null)
        known_rows: {demo: 2520, v2.0: 200859}
        methods: >-
          The age-adjusted Charlson Comorbidity Index of each unit stay. As eICU has no billing codes, conditions came
          from the past history, the ICD codes on the problem list and APACHE's flag for AIDS.
        citations:
          - Charlson et al., J Chronic Dis 1987;40:373
          - Charlson et al., J Clin Epidemiol 1994;47:1245
          - Quan et al., Med Care 2005;43:1130
          - Johnson et al., J Am Med Inform Assoc 2018;25:32 (mimic-code)
          - Pollard et al., Sci Data 2018;5:180178 (eICU)
        limits:
          - eICU has no billing codes, so this index is not comparable with MIMIC-IV's or with published ones.
          - >-
            A stay with neither source shows no condition: see `history_recorded` and `diagnoses_recorded`.
          - >-
            The problem list misses chronic disease, and takes in acute illness from any time in the stay, such as a new
            infarct or stroke.
          - Paralysis and diabetic complications come only from codes, so they are under-counted.
          - The index includes age, so subtract `age_score` if your analysis adjusts for age as well.
    data_tests: [checks]
    columns:
      - {name: patientunitstayid, description: '{{ doc("patientunitstayid") }}'}
      - {name: age_score, description: "0 under age 50, then 1 more for each decade, up to 4 from age 80; NULL if age is unknown.", config: {meta: {unit: points}}}
      - {name: myocardial_infarct, description: "1 with a record of myocardial infarction, else 0. Weight 1."}
      - {name: congestive_heart_failure, description: "1 with a record of congestive heart failure, else 0. Weight 1."}
      - {name: peripheral_vascular_disease, description: "1 with a record of peripheral vascular disease, else 0. Weight 1."}
      - {name: cerebrovascular_disease, description: "1 with a record of cerebrovascular disease, else 0. Weight 1."}
      - {name: dementia, description: "1 with a record of dementia, else 0. Weight 1."}
      - {name: chronic_pulmonary_disease, description: "1 with a record of chronic pulmonary disease, else 0. Weight 1."}
      - {name: rheumatic_disease, description: "1 with a record of rheumatic disease, else 0. Weight 1."}
      - {name: peptic_ulcer_disease, description: "1 with a record of peptic ulcer disease, else 0. Weight 1."}
      - {name: mild_liver_disease, description: "1 with a record of mild liver disease, else 0. Weight 1."}
      - {name: diabetes_without_cc, description: "1 with a record of diabetes without chronic complications, else 0. Weight 1."}
      - {name: diabetes_with_cc, description: "1 with a record of diabetes with chronic complications, else 0. Weight 2."}
      - {name: paraplegia, description: "1 with a record of hemiplegia or paraplegia, else 0. Weight 2."}
      - {name: renal_disease, description: "1 with a record of renal disease, else 0. Weight 2."}
      - {name: malignant_cancer, description: "1 with a record of cancer, including leukaemia and lymphoma, else 0. Weight 2."}
      - {name: severe_liver_disease, description: "1 with a record of moderate or severe liver disease, else 0. Weight 3."}
      - {name: metastatic_solid_tumor, description: "1 with a record of a metastatic solid tumour, else 0. Weight 6."}
      - {name: aids, description: "1 with a record of AIDS or HIV disease, else 0. Weight 6."}
      - {name: charlson_comorbidity_index, description: The age score plus the weights of the conditions., config: {meta: {unit: points}}}
      - {name: history_recorded, description: '{{ doc("eicu_history_recorded") }}'}
      - {name: diagnoses_recorded, description: '{{ doc("eicu_diagnoses_recorded") }}'}
