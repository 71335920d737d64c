models:
  - name: eicu_pivoted_oasis
    description: >-
      A second form of OASIS, with predicted mortality. Unlike `oasis`, it scores the averaged rows of pivoted_vital
      and counts a respiratory rate of 0. A component without data is NULL and adds nothing to the total.
    config:
      alias: pivoted_oasis
      tags: [eicu_code]
      meta:
        level: {highest: oasis}
        grain: unit stay
        options: [band_gaps, oasis_vital_signs, part_day_urine, score_rules]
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
          mortality. Simultaneous vital signs were averaged, and a component without data added no points. {oasis_vital_signs}.
          {no_artificial_airway}. {part_day_urine}.
        citations:
          - Johnson, Kramer and Clifford, Crit Care Med 2013;41:1711
          - Pollard et al., Sci Data 2018;5:180178
          - eicu-code, for the definition
        limits:
          - >-
            Elective surgery comes from APACHE's table: without its flag, a patient from theatre gets no points for the
            kind of admission, and any other 6.
          - Vital signs are the nurses', or else APACHE's one worst value, so extremes that only the monitor recorded are missed.
          - >-
            Most GCS assessments do not mark a tube or sedation and count as charted, so ventilated patients earn more
            than on MIMIC-IV.
        peer_limits:
          - >-
            Under `mimic-code` and `m4bench`, the examination's GCS total hides the nurses', and only positive urine
            volumes are summed.
    data_tests: [checks]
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
