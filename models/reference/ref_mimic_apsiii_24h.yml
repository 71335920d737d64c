models:
  - name: ref_mimic_apsiii_24h
    description: >-
      M4Bench's reference for APS III, from the first ICU day. Blood gases count from ICU entry until 24 hours later
      or the end of the stay, and a component without data scores 0.
    config:
      alias: mimic_apsiii_24h
      meta:
        grain: ICU stay
        options: [apsiii_oxygenation]
        key: [stay_id]
        skill: apsiii-score
        row_count:
          one_row_per: "@stg_icustays"
        must:
          nothing is missing: >-
            apsiii + hr_score + mbp_score + temp_score + resp_rate_score + pao2_aado2_score + hematocrit_score +
            wbc_score + creatinine_score + uo_score + bun_score + sodium_score + albumin_score + bilirubin_score +
            glucose_score + acidbase_score + gcs_score is not null
        known_rows: {demo: 140, v2.2: 73181, v3.1: 94458}
        contract:
          family: apsiii
          scored: [apsiii, hr_score, mbp_score, temp_score, resp_rate_score, pao2_aado2_score, hematocrit_score,
            wbc_score, creatinine_score, uo_score, bun_score, sodium_score, albumin_score, bilirubin_score,
            glucose_score, acidbase_score, gcs_score]
          tasks:
            mimic-apsiii-24h: {coverage: 1, match: 1, withheld: [apsiii]}
            mimic-apsiii-24h-raw: {coverage: 1, match: 0.85, withheld: all}
        methods: >-
          The Acute Physiology Score III (APS III) of the first ICU day, with blood gases counted from ICU entry. A
          component without data added no points. {apsiii_oxygenation}. {apsiii_ventilation_waiver}.
        methods_without: [score_gas_window]
        citations:
          - Knaus et al., Chest 1991;100:1619
          - Johnson, doctoral thesis, University of Oxford, 2014 (the mortality equation)
          - M4Bench, for the definition of the reference
        limits:
          - The best PaO2 of the day is scored, and one eligible PaO2 hides every alveolar-arterial gradient.
          - Ventilation waives every respiratory rate below 14, where the paper waives only 6 to 12.
          - If the lowest GCS is from an intubated assessment, there are no neurological points.
    data_tests: [checks]
    columns:
      - {name: subject_id, description: '{{ doc("subject_id") }}'}
      - {name: hadm_id, description: '{{ doc("hadm_id") }}'}
      - {name: stay_id, description: '{{ doc("stay_id") }}'}
      - {name: apsiii, description: '{{ doc("apsiii_total") }}', config: {meta: {unit: points}}}
      - {name: hr_score, description: '{{ doc("apsiii_hr_score") }}', config: {meta: {unit: points}}}
      - {name: mbp_score, description: '{{ doc("apsiii_mbp_score") }}', config: {meta: {unit: points}}}
      - {name: temp_score, description: '{{ doc("apsiii_temp_score") }}', config: {meta: {unit: points}}}
      - {name: resp_rate_score, description: '{{ doc("apsiii_resp_rate_score") }}', config: {meta: {unit: points}}}
      - {name: pao2_aado2_score, description: "Points for the highest eligible PaO2 or, without one, the highest eligible A-a gradient.", config: {meta: {unit: points}}}
      - {name: hematocrit_score, description: '{{ doc("apsiii_hematocrit_score") }}', config: {meta: {unit: points}}}
      - {name: wbc_score, description: '{{ doc("apsiii_wbc_score") }}', config: {meta: {unit: points}}}
      - {name: creatinine_score, description: '{{ doc("apsiii_creatinine_score") }}', config: {meta: {unit: points}}}
      - {name: uo_score, description: '{{ doc("apsiii_uo_score") }}', config: {meta: {unit: points}}}
      - {name: bun_score, description: '{{ doc("apsiii_bun_score") }}', config: {meta: {unit: points}}}
      - {name: sodium_score, description: '{{ doc("apsiii_sodium_score") }}', config: {meta: {unit: points}}}
      - {name: albumin_score, description: '{{ doc("apsiii_albumin_score") }}', config: {meta: {unit: points}}}
      - {name: bilirubin_score, description: '{{ doc("apsiii_bilirubin_score") }}', config: {meta: {unit: points}}}
      - {name: glucose_score, description: '{{ doc("apsiii_glucose_score") }}', config: {meta: {unit: points}}}
      - {name: acidbase_score, description: '{{ doc("apsiii_acidbase_score") }}', config: {meta: {unit: points}}}
      - {name: gcs_score, description: '{{ doc("apsiii_gcs_score") }}', config: {meta: {unit: points}}}
