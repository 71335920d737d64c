models:
  - name: eicu_oasis
    description: >-
      The Oxford Acute Severity of Illness Score from minute 0 to minute 1440 of the stay. Vital signs are single
      nursing values, with invasive and cuff pressures taken together. APACHE's figure stands in for what is not charted.
      A component without data scores 0: see the columns that end in `_measured`.
    config:
      alias: oasis
      tags: [eicu_code]
      meta:
        level: {highest: oasis}
        grain: unit stay
        options: [band_gaps, oasis_vital_signs, part_day_urine, score_rules]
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
          {no_artificial_airway}. {part_day_urine}.
        citations:
          - Johnson, Kramer and Clifford, Crit Care Med 2013;41:1711
          - Pollard et al., Sci Data 2018;5:180178
          - eicu-code and M4Bench, for the definition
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
            Under `mimic-code` and `m4bench`, minute 0 is left out, the nurses' GCS total hides the examination's, and
            only APACHE's flags and airway records show ventilation.
        stated:
          last_minute: quirk_score_rules__minute_0(0) and <n>
          vital_signs: min(reading) filter (where measure = <text>) as <name>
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
      - {name: gcs_measured, description: 1 if the GCS is known; 0 if it is missing.}
      - {name: heart_rate_measured, description: 1 if heart rate is known; 0 if it is missing.}
      - {name: mbp_measured, description: 1 if mean pressure is known; 0 if it is missing.}
      - {name: resp_rate_measured, description: 1 if respiratory rate is known; 0 if it is missing.}
      - {name: temp_measured, description: 1 if temperature is known; 0 if it is missing.}
      - {name: urineoutput_measured, description: 1 if urine output is known; 0 if it is missing.}
