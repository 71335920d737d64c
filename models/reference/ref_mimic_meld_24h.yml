models:
  - name: ref_mimic_meld_24h
    description: >-
      M4Bench's reference for MELD with sodium, from the first ICU day.
    config:
      alias: mimic_meld_24h
      meta:
        grain: ICU stay
        key: [stay_id]
        stated:
          decimals: cast(meld_index as decimal(38, <n>))
        skill: meld-score
        row_count:
          one_row_per: "@stg_icustays"
        must:
          nothing is missing: >-
            meld is not null
        known_rows: {demo: 140, v2.2: 73181, v3.1: 94458}
        contract:
          family: meld
          scored: [meld]
          tolerances:
            meld: 1.0
          tasks:
            mimic-meld-24h: {coverage: 1, match: 1, withheld: [meld]}
            mimic-meld-24h-raw: {coverage: 1, match: 0.90, withheld: all}
        methods: >-
          The Model for End-stage Liver Disease (MELD) score with sodium, from the first ICU day. Missing results
          counted as normal. {dialysis_catheter}.
        citations:
          - Kamath et al., Hepatology 2001;33:464
          - Kim et al., N Engl J Med 2008;359:1018
          - OPTN policy 9.1.D, January 2016
          - M4Bench, for the definition of the reference
        limits:
          - The index is rounded to 3 decimals and then to 1, so an INR of 1.1 alone scores 8 where the concept gives 7.
          - Missing results count as normal, and any sign of dialysis sets creatinine to 4.
    data_tests: [checks]
    columns:
      - {name: subject_id, description: '{{ doc("subject_id") }}'}
      - {name: hadm_id, description: '{{ doc("hadm_id") }}'}
      - {name: stay_id, description: '{{ doc("stay_id") }}'}
      - {name: meld, description: "The score with sodium, which counts when the initial score is above 11.", config: {meta: {unit: points}}}
