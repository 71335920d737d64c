models:
  - name: eicu_oasis
    description: >-
      The Oxford Acute Severity of Illness Score from minute 1 to minute 1440 of the stay. Vital signs are single
      nursing values, and the nurses' GCS goes before that of the physical examination.
    config:
      alias: oasis
      tags: [eicu_code]
      meta:
        level: {highest: oasis}
        grain: unit stay
        options: [band_gaps, oasis_vital_signs]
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
        methods: >-
          The Oxford Acute Severity of Illness Score (OASIS) over the 24 hours after unit admission, from the vital
          signs that nurses charted. A component without data added no points. {oasis_vital_signs}.
          {no_artificial_airway}.
        citations:
          - Johnson, Kramer and Clifford, Crit Care Med 2013;41:1711
          - Pollard et al., Sci Data 2018;5:180178
          - eicu-code and M4Bench, for the definition
        limits:
          - Urine is not scaled up for a stay shorter than a day.
          - >-
            Ventilation, elective surgery and the fallback for urine come from the APACHE tables, which some stays
            lack.
          - A component without data scores 0.
        stated:
          last_minute: chartoffset > 0 and chartoffset <= <n>
          vital_signs: min(reading) filter (where measure = <text>) as <name>
    data_tests: [guarantees, expectations]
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
      - {name: gcs_measured, description: 1 if the GCS is known; 0 if it is missing.}
      - {name: heart_rate_measured, description: 1 if heart rate is known; 0 if it is missing.}
      - {name: mbp_measured, description: 1 if mean pressure is known; 0 if it is missing.}
      - {name: resp_rate_measured, description: 1 if respiratory rate is known; 0 if it is missing.}
      - {name: temp_measured, description: 1 if temperature is known; 0 if it is missing.}
      - {name: urineoutput_measured, description: 1 if urine output is known; 0 if it is missing.}
