models:
  - name: ref_eicu_oasis
    description: >-
      M4Bench's reference for OASIS on eICU, from the 24 hours after unit admission. A component without data scores
      0.
    config:
      alias: eicu_oasis
      meta:
        grain: unit stay
        key: [patientunitstayid]
        skill: oasis-score
        row_count:
          one_row_per: "@stg_eicu_patient"
        must:
          nothing is missing: >-
            oasis + preiculos_score + age_score + gcs_score + heart_rate_score + mbp_score + resp_rate_score +
            temp_score + urineoutput_score + mechvent_score + electivesurgery_score is not null
          the total is the sum of the components: >-
            oasis = preiculos_score + age_score + gcs_score + heart_rate_score + mbp_score + resp_rate_score +
            temp_score + urineoutput_score + mechvent_score + electivesurgery_score
        known_rows: {demo: 2520, v2.0: 200859}
        contract:
          family: oasis
          scored: [oasis, preiculos_score, age_score, gcs_score, heart_rate_score, mbp_score, resp_rate_score,
            temp_score, urineoutput_score, mechvent_score, electivesurgery_score]
          text: [uniquepid]
          tasks:
            eicu-oasis: {coverage: 1, match: 1, withheld: all}
        methods: >-
          The Oxford Acute Severity of Illness Score (OASIS) over the 24 hours after unit admission, from the vital
          signs that nurses charted. A component without data added no points. {oasis_vital_signs}.
          {no_artificial_airway}.
        citations:
          - Johnson, Kramer and Clifford, Crit Care Med 2013;41:1711
          - Pollard et al., Sci Data 2018;5:180178
          - M4Bench, for the definition of the reference
        limits:
          - >-
            The first band that a vital sign meets counts, so a normal minimum can hide a high maximum. The paper takes
            the worse of the two, and so often scores higher.
          - Any charted airway type counts as ventilation, even `No Artificial Airway`.
          - Urine is not scaled up for a stay shorter than a day.
          - >-
            Ventilation, elective surgery and the fallback for urine come from the APACHE tables, which some stays
            lack.
          - A component without data, or with a value between two bands, scores 0.
    data_tests: [checks]
    columns:
      - {name: patientunitstayid, description: '{{ doc("patientunitstayid") }}'}
      - {name: uniquepid, description: '{{ doc("uniquepid") }}'}
      - {name: patienthealthsystemstayid, description: '{{ doc("patienthealthsystemstayid") }}'}
      - {name: oasis, description: '{{ doc("oasis_total") }}', config: {meta: {unit: points}}}
      - {name: preiculos_score, description: '{{ doc("oasis_preiculos_score") }}', config: {meta: {unit: points}}}
      - {name: age_score, description: '{{ doc("eicu_oasis_age_score") }}', config: {meta: {unit: points}}}
      - {name: gcs_score, description: '{{ doc("oasis_gcs_score") }}', config: {meta: {unit: points}}}
      - {name: heart_rate_score, description: '{{ doc("oasis_heart_rate_score") }}', config: {meta: {unit: points}}}
      - {name: mbp_score, description: '{{ doc("oasis_mbp_score") }}', config: {meta: {unit: points}}}
      - {name: resp_rate_score, description: '{{ doc("oasis_resp_rate_score") }}', config: {meta: {unit: points}}}
      - {name: temp_score, description: '{{ doc("oasis_temp_score") }}', config: {meta: {unit: points}}}
      - {name: urineoutput_score, description: '{{ doc("oasis_urineoutput_score") }}', config: {meta: {unit: points}}}
      - {name: mechvent_score, description: '{{ doc("eicu_oasis_mechvent_score") }}', config: {meta: {unit: points}}}
      - {name: electivesurgery_score, description: '{{ doc("oasis_electivesurgery_score") }}', config: {meta: {unit: points}}}
