models:
  - name: ref_mimic_oasis_24h
    description: >-
      M4Bench's reference for OASIS, from the first ICU day. The stay before the ICU is elapsed time, and a component
      without data scores 0.
    config:
      alias: mimic_oasis_24h
      meta:
        grain: ICU stay
        key: [stay_id]
        skill: oasis-score
        row_count:
          one_row_per: "@stg_icustays"
        must:
          nothing is missing: >-
            oasis + preiculos_score + age_score + gcs_score + heart_rate_score + mbp_score + resp_rate_score +
            temp_score + urineoutput_score + mechvent_score + electivesurgery_score is not null
        known_rows: {demo: 140, v2.2: 73181, v3.1: 94458}
        contract:
          family: oasis
          scored: [oasis, preiculos_score, age_score, gcs_score, heart_rate_score, mbp_score, resp_rate_score,
            temp_score, urineoutput_score, mechvent_score, electivesurgery_score]
          tasks:
            mimic-oasis-24h: {coverage: 1, match: 1, withheld: [oasis]}
            mimic-oasis-24h-raw: {coverage: 1, match: 0.90, withheld: all}
        methods: >-
          The Oxford Acute Severity of Illness Score (OASIS) of the first ICU day. A component without data added no
          points. {gcs_intubated}. {planned_surgery}.
        citations:
          - Johnson, Kramer and Clifford, Crit Care Med 2013;41:1711
          - M4Bench, for the definition of the reference
        limits:
          - A fractional age between 89 and 90 falls in no band and scores 0.
          - A same-day surgical admission is not taken as elective.
    data_tests: [checks]
    columns:
      - {name: subject_id, description: '{{ doc("subject_id") }}'}
      - {name: hadm_id, description: '{{ doc("hadm_id") }}'}
      - {name: stay_id, description: '{{ doc("stay_id") }}'}
      - {name: oasis, description: '{{ doc("oasis_total") }}', config: {meta: {unit: points}}}
      - {name: preiculos_score, description: '{{ doc("oasis_preiculos_score") }}', config: {meta: {unit: points}}}
      - {name: age_score, description: '{{ doc("oasis_age_score") }}', config: {meta: {unit: points}}}
      - {name: gcs_score, description: '{{ doc("oasis_gcs_score") }}', config: {meta: {unit: points}}}
      - {name: heart_rate_score, description: '{{ doc("oasis_heart_rate_score") }}', config: {meta: {unit: points}}}
      - {name: mbp_score, description: '{{ doc("oasis_mbp_score") }}', config: {meta: {unit: points}}}
      - {name: resp_rate_score, description: '{{ doc("oasis_resp_rate_score") }}', config: {meta: {unit: points}}}
      - {name: temp_score, description: '{{ doc("oasis_temp_score") }}', config: {meta: {unit: points}}}
      - {name: urineoutput_score, description: '{{ doc("oasis_urineoutput_score") }}', config: {meta: {unit: points}}}
      - {name: mechvent_score, description: '{{ doc("oasis_mechvent_score") }}', config: {meta: {unit: points}}}
      - {name: electivesurgery_score, description: '{{ doc("oasis_electivesurgery_score") }}', config: {meta: {unit: points}}}
