models:
  - name: sirs
    description: >
      How many of the four criteria of the systemic inflammatory response syndrome (SIRS) are met on each ICU stay's
      first day, from 6 hours before ICU entry to 24 hours after it. A criterion without data is NULL and adds nothing.
    config:
      tags: [mimic_code]
      meta:
        level: {highest: sirs}
        grain: ICU stay
        key: [stay_id]
        skill: sirs-criteria
        row_count:
          one_row_per: "@stg_icustays"
        must:
          the score is 0 to 4: sirs is not null and sirs between 0 and 4
          each criterion is 0 or 1: temp_score in (0, 1) and heart_rate_score in (0, 1) and resp_score in (0, 1) and wbc_score in (0, 1)
          the score counts the criteria: >-
            sirs = coalesce(temp_score, 0) + coalesce(heart_rate_score, 0) + coalesce(resp_score, 0) + coalesce(wbc_score, 0)
        known_rows: {demo: 140, v2.2: 73181, v3.1: 94458}
        methods: >-
          The number of criteria of the systemic inflammatory response syndrome (SIRS) that were met from
          {first_days.hours_before} hours before ICU entry to {first_days.hours_after} hours after it. A criterion
          without data counted as not met.
        citations:
          - ACCP/SCCM consensus conference, Crit Care Med 1992;20:864
          - mimic-code (MIT Laboratory for Computational Physiology), concept sirs
        limits:
          - A single reading meets a criterion, and the criteria need not be met together.
          - An abnormal value counts even if it is chronic or has another cause.
    data_tests: [checks]
    columns:
      - {name: subject_id, description: '{{ doc("subject_id") }}'}
      - {name: hadm_id, description: '{{ doc("hadm_id") }}'}
      - {name: stay_id, description: '{{ doc("stay_id") }}'}
      - {name: sirs, description: "The number of criteria met, 0 to 4.", config: {meta: {unit: points}}}
      - {name: temp_score, description: 1 for a temperature below 36 or above 38 °C; NULL without data., config: {meta: {unit: points}}}
      - {name: heart_rate_score, description: 1 for a heart rate above 90 a minute; NULL without data., config: {meta: {unit: points}}}
      - {name: resp_score, description: 1 for over 20 breaths a minute or a PaCO2 below 32 mmHg; NULL without data., config: {meta: {unit: points}}}
      - {name: wbc_score, description: "1 for white cells below 4 or above 12 K/uL, or bands above 10%; NULL without data.", config: {meta: {unit: points}}}
