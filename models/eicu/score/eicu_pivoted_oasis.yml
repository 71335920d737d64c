models:
  - name: eicu_pivoted_oasis
    description: >-
      A second form of OASIS, with predicted mortality. Unlike `oasis`, it scores the averaged rows of pivoted_vital,
      counts a respiratory rate of 0, prefers the GCS of the physical examination, and sums only positive urine
      volumes.
    config:
      alias: pivoted_oasis
      tags: [eicu_code]
      meta:
        level: {highest: oasis}
        grain: unit stay
        options: [band_gaps, oasis_vital_signs]
        key: [patientunitstayid]
        row_count:
          one_row_per: "@stg_eicu_patient"
        must:
          the total is the sum of the components: >-
            oasis = coalesce(pre_icu_los_oasis, 0) + coalesce(age_oasis, 0) + coalesce(gcs_oasis, 0) +
            coalesce(heartrate_oasis, 0) + coalesce(map_oasis, 0) + coalesce(respiratoryrate_oasis, 0) +
            coalesce(temperature_oasis, 0) + coalesce(urineoutput_oasis, 0) + coalesce(vent_oasis, 0) +
            coalesce(electivesurgery_oasis, 0)
          mortality is a probability: oasis_prob > 0 and oasis_prob < 1
        known_rows: {demo: 2520, v2.0: 200859}
        methods: >-
          The Oxford Acute Severity of Illness Score (OASIS) over the 24 hours after unit admission, with predicted
          mortality. Simultaneous vital signs were averaged, the Glasgow Coma Scale of the physical examination was
          preferred to the nurses', and a component without data added no points. {oasis_vital_signs}.
          {no_artificial_airway}.
        citations:
          - Johnson, Kramer and Clifford, Crit Care Med 2013;41:1711
          - Pollard et al., Sci Data 2018;5:180178
          - eicu-code, for the definition
        limits:
          - Urine is not scaled up for a stay shorter than a day.
          - >-
            Ventilation, elective surgery and the fallback for urine come from the APACHE tables, which some stays
            lack.
          - A component without data is NULL and adds nothing to the total.
    data_tests: [guarantees, expectations]
    columns:
      - {name: patientunitstayid, description: '{{ doc("patientunitstayid") }}'}
      - {name: pre_icu_los_oasis, description: '{{ doc("oasis_preiculos_score") }}', config: {meta: {unit: points}}}
      - {name: age_oasis, description: '{{ doc("eicu_oasis_age_score") }}', config: {meta: {unit: points}}}
      - {name: gcs_oasis, description: '{{ doc("oasis_gcs_score") }}', config: {meta: {unit: points}}}
      - {name: heartrate_oasis, description: '{{ doc("oasis_heart_rate_score") }}', config: {meta: {unit: points}}}
      - {name: map_oasis, description: '{{ doc("oasis_mbp_score") }}', config: {meta: {unit: points}}}
      - {name: respiratoryrate_oasis, description: '{{ doc("oasis_resp_rate_score") }}', config: {meta: {unit: points}}}
      - {name: temperature_oasis, description: '{{ doc("oasis_temp_score") }}', config: {meta: {unit: points}}}
      - {name: urineoutput_oasis, description: '{{ doc("oasis_urineoutput_score") }}', config: {meta: {unit: points}}}
      - {name: vent_oasis, description: '{{ doc("eicu_oasis_mechvent_score") }}', config: {meta: {unit: points}}}
      - {name: electivesurgery_oasis, description: '{{ doc("oasis_electivesurgery_score") }}', config: {meta: {unit: points}}}
      - {name: oasis, description: '{{ doc("oasis_total") }}', config: {meta: {unit: points}}}
      - {name: oasis_prob, description: Predicted probability of death in hospital., config: {meta: {unit: ratio}}}
