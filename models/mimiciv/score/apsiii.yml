models:
  - name: apsiii
    description: >-
      The Acute Physiology Score III, the physiological part of APACHE III, for the first ICU day. A component without
      data is NULL and adds nothing to the total. Of a quantity's extremes, the one further from normal is scored.
    config:
      tags: [mimic_code]
      meta:
        level: {highest: apsiii}
        grain: ICU stay
        options: [apsiii_oxygenation, apsiii_ventilation_waiver, score_gas_window]
        key: [stay_id]
        skill: apsiii-score
        row_count:
          one_row_per: "@stg_icustays"
        must:
          the total is the sum of the components: >-
            apsiii is not distinct from coalesce(hr_score, 0) + coalesce(mbp_score, 0) + coalesce(temp_score, 0) +
            coalesce(resp_rate_score, 0) + coalesce(pao2_aado2_score, 0) + coalesce(hematocrit_score, 0) +
            coalesce(wbc_score, 0) + coalesce(creatinine_score, 0) + coalesce(uo_score, 0) + coalesce(bun_score, 0) +
            coalesce(sodium_score, 0) + coalesce(albumin_score, 0) + coalesce(bilirubin_score, 0) +
            coalesce(glucose_score, 0) + coalesce(acidbase_score, 0) + coalesce(gcs_score, 0)
          the total is 0 to 252: apsiii between 0 and 252
          the probability has the published log odds: >-
            abs(ln(apsiii_prob / (1 - apsiii_prob)) - (0.04726 * apsiii - 4.4360)) < 0.000001
        known_rows: {demo: 140, v2.2: 73181, v3.1: 94458}
        methods: >-
          The Acute Physiology Score III (APS III) of each ICU stay. A component without data added no points. Vital
          signs, urine output and routine laboratory results came from the first ICU day. {score_gas_window}.
          {apsiii_oxygenation}. {apsiii_ventilation_waiver}. {part_day_urine}.
        citations:
          - Knaus et al., Chest 1991;100:1619
          - Johnson, doctoral thesis, University of Oxford, 2014 (the mortality equation)
          - Johnson et al., J Am Med Inform Assoc 2018;25:32 (mimic-code)
        limits:
          - >-
            A patient who was never testable without a tube gets no neurological points, unless
            `gcs_intubated=verbal_1`.
          - Chronic dialysis, which rules out acute renal failure, is read from discharge codes.
          - A gradient that the laboratory did not report is calculated, for sea level.
          - Temperature from any site counts as charted.
          - The probability comes from this score alone, and is not the APACHE III mortality model.
        peer_limits:
          - >-
            Under `mimic-code` and `m4bench`, the lowest GCS is scored even if it has no points, and chronic kidney
            disease of stage 4 or 5 rules out acute renal failure.
    data_tests: [checks]
    columns:
      - {name: subject_id, description: '{{ doc("subject_id") }}'}
      - {name: hadm_id, description: '{{ doc("hadm_id") }}'}
      - {name: stay_id, description: '{{ doc("stay_id") }}'}
      - {name: apsiii, description: '{{ doc("apsiii_total") }}', config: {meta: {unit: points}}}
      - {name: apsiii_prob, description: "Predicted hospital mortality, 0 to 1."}
      - {name: hr_score, description: '{{ doc("apsiii_hr_score") }}', config: {meta: {unit: points}}}
      - {name: mbp_score, description: '{{ doc("apsiii_mbp_score") }}', config: {meta: {unit: points}}}
      - {name: temp_score, description: '{{ doc("apsiii_temp_score") }}', config: {meta: {unit: points}}}
      - {name: resp_rate_score, description: '{{ doc("apsiii_resp_rate_score") }}', config: {meta: {unit: points}}}
      - {name: pao2_aado2_score, description: '{{ doc("apsiii_pao2_aado2_score") }}', config: {meta: {unit: points}}}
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
