models:
  - name: ref_mimic_kdigo_48h
    description: >-
      M4Bench's reference for acute kidney injury: the highest KDIGO stage in the 48 hours from ICU entry, overall and
      by each criterion. Leaving the ICU does not shorten the window.
    config:
      alias: mimic_kdigo_48h
      meta:
        grain: ICU stay
        key: [stay_id]
        skill: kdigo-aki-staging
        row_count:
          one_row_per: "@stg_icustays"
        must:
          nothing is missing: >-
            aki_stage + aki_stage_creat + aki_stage_uo + aki_stage_crrt is not null
        known_rows: {demo: 140, v2.2: 73181, v3.1: 94458}
        contract:
          family: kdigo
          scored: [aki_stage, aki_stage_creat, aki_stage_uo, aki_stage_crrt]
          tasks:
            mimic-kdigo-48h: {coverage: 1, match: 1, withheld: [kdigo_stages]}
            mimic-kdigo-48h-raw: {coverage: 1, match: 0.85, withheld: all}
        methods: >-
          The highest KDIGO stage of acute kidney injury in the {ref_mimic_kdigo_48h.kdigo_hours} hours from ICU entry,
          overall and by each criterion.
        methods_with: [kdigo_stages]
        citations:
          - KDIGO Clinical Practice Guideline for Acute Kidney Injury, Kidney Int Suppl 2012;2:1
          - M4Bench, for the definition of the reference
        limits:
          - A stay without creatinine or urine measurements has stage 0.
          - Only continuous dialysis with a charted mode gives stage 3, and it does so in chronic dialysis patients too.
        stated:
          kdigo_hours: stages.charttime between stays.intime and stays.intime + interval '<n>' hour
    data_tests: [checks]
    columns:
      - {name: subject_id, description: '{{ doc("subject_id") }}'}
      - {name: hadm_id, description: '{{ doc("hadm_id") }}'}
      - {name: stay_id, description: '{{ doc("stay_id") }}'}
      - {name: aki_stage, description: Highest stage by any criterion.}
      - {name: aki_stage_creat, description: Highest stage by creatinine.}
      - {name: aki_stage_uo, description: Highest stage by urine output.}
      - {name: aki_stage_crrt, description: "3 with continuous dialysis, otherwise 0."}
