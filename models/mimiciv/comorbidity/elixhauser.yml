models:
  - name: elixhauser
    description: >-
      The 31 Elixhauser conditions of each hospital admission, with their count and van Walraven's score, from the
      admission's ICD-9 and ICD-10 codes. Of the two grades of hypertension, diabetes and cancer, only the heavier adds
      to the count and the score (by default).
    config:
      tags: [extension]
      meta:
        level: {highest: van_walraven_score}
        grain: hospital admission
        options: [elixhauser_exclude_primary, elixhauser_hierarchy]
        key: [hadm_id]
        skill: elixhauser-comorbidities
        row_count:
          one_row_per: "@stg_admissions"
        must:
          the score is -19 to 89: >-
            van_walraven_score is not null and van_walraven_score between -19 and case when $elixhauser_hierarchy =
            'true' then 85 else 89 end
          the count adds the flags: >-
            elixhauser_count is not null and elixhauser_count is not distinct from congestive_heart_failure +
            cardiac_arrhythmias + valvular_disease + pulmonary_circulation + peripheral_vascular +
            hypertension_uncomplicated + hypertension_complicated + paralysis + other_neurological + chronic_pulmonary +
            diabetes_uncomplicated + diabetes_complicated + hypothyroidism + renal_failure + liver_disease +
            peptic_ulcer + aids + lymphoma + metastatic_cancer + solid_tumor + rheumatoid_arthritis + coagulopathy +
            obesity + weight_loss + fluid_electrolyte + blood_loss_anemia + deficiency_anemia + alcohol_abuse +
            drug_abuse + psychoses + depression - case when $elixhauser_hierarchy = 'true' then
            hypertension_uncomplicated * hypertension_complicated + diabetes_uncomplicated * diabetes_complicated +
            solid_tumor * metastatic_cancer else 0 end
          no condition means no points: elixhauser_count > 0 or van_walraven_score = 0
        known_rows: {demo: 275, v2.2: 431231, v3.1: 546028}
        methods: >-
          The 31 Elixhauser conditions of each hospital admission, with their count and van Walraven's score, from the
          admission's ICD-9 and ICD-10 codes. {elixhauser_hierarchy}. {elixhauser_exclude_primary}.
        citations:
          - Elixhauser et al., Med Care 1998;36:8
          - Quan et al., Med Care 2005;43:1130
          - van Walraven et al., Med Care 2009;47:626
        limits:
          - >-
            The codes are assigned at discharge and no screen by diagnosis-related group is applied, so complications of
            the stay count.
          - By default (`elixhauser_exclude_primary=false`), the reason for admission can count as a comorbidity.
          - Only this admission's codes are read, and the absence of a code is taken as the absence of the condition.
          - Quan's lists are older than ICD-10-CM, and miss C4A, C7A, C7B, C86, E08, E09 and I16.
          - >-
            The score is not AHRQ's index, and can exceed that of mimic-code for MIMIC-III, which does not weigh
            arrhythmias.
        stated:
          weights: when <text> then <n>
          yields_to: when <text> then <text>
    data_tests: [checks]
    columns:
      - {name: subject_id, description: '{{ doc("subject_id") }}'}
      - {name: hadm_id, description: '{{ doc("hadm_id") }}'}
      - {name: congestive_heart_failure, description: "1 with a code for congestive heart failure, else 0. Weight 7."}
      - {name: cardiac_arrhythmias, description: "1 with a code for cardiac arrhythmias, else 0. Weight 5."}
      - {name: valvular_disease, description: "1 with a code for valvular disease, else 0. Weight -1."}
      - {name: pulmonary_circulation, description: "1 with a code for a disorder of the pulmonary circulation, else 0. Weight 4."}
      - {name: peripheral_vascular, description: "1 with a code for peripheral vascular disease, else 0. Weight 2."}
      - {name: hypertension_uncomplicated, description: "1 with a code for uncomplicated hypertension, else 0. Weight 0."}
      - {name: hypertension_complicated, description: "1 with a code for complicated hypertension, else 0. Weight 0."}
      - {name: paralysis, description: "1 with a code for paralysis, else 0. Weight 7."}
      - {name: other_neurological, description: "1 with a code for a neurological disorder other than paralysis, else 0. Weight 6."}
      - {name: chronic_pulmonary, description: "1 with a code for chronic pulmonary disease, else 0. Weight 3."}
      - {name: diabetes_uncomplicated, description: "1 with a code for uncomplicated diabetes, else 0. Weight 0."}
      - {name: diabetes_complicated, description: "1 with a code for complicated diabetes, else 0. Weight 0."}
      - {name: hypothyroidism, description: "1 with a code for hypothyroidism, else 0. Weight 0."}
      - {name: renal_failure, description: "1 with a code for renal failure, else 0. Weight 5."}
      - {name: liver_disease, description: "1 with a code for liver disease, else 0. Weight 11."}
      - {name: peptic_ulcer, description: "1 with a code for peptic ulcer without bleeding, else 0. Weight 0."}
      - {name: aids, description: "1 with a code for AIDS or HIV disease, else 0. Weight 0."}
      - {name: lymphoma, description: "1 with a code for lymphoma, else 0. Weight 9."}
      - {name: metastatic_cancer, description: "1 with a code for metastatic cancer, else 0. Weight 12."}
      - {name: solid_tumor, description: "1 with a code for a solid tumour, else 0. Weight 4."}
      - {name: rheumatoid_arthritis, description: "1 with a code for rheumatoid arthritis or collagen vascular disease, else 0. Weight 0."}
      - {name: coagulopathy, description: "1 with a code for coagulopathy, else 0. Weight 3."}
      - {name: obesity, description: "1 with a code for obesity, else 0. Weight -4."}
      - {name: weight_loss, description: "1 with a code for weight loss, else 0. Weight 6."}
      - {name: fluid_electrolyte, description: "1 with a code for a fluid or electrolyte disorder, else 0. Weight 5."}
      - {name: blood_loss_anemia, description: "1 with a code for blood loss anaemia, else 0. Weight -2."}
      - {name: deficiency_anemia, description: "1 with a code for deficiency anaemia, else 0. Weight -2."}
      - {name: alcohol_abuse, description: "1 with a code for alcohol abuse, else 0. Weight 0."}
      - {name: drug_abuse, description: "1 with a code for drug abuse, else 0. Weight -7."}
      - {name: psychoses, description: "1 with a code for psychoses, else 0. Weight 0."}
      - {name: depression, description: "1 with a code for depression, else 0. Weight -3."}
      - {name: elixhauser_count, description: The number of conditions that count., config: {meta: {unit: conditions}}}
      - {name: van_walraven_score, description: "The sum of their weights, -19 to 85; up to 89 without the hierarchy.", config: {meta: {unit: points}}}
