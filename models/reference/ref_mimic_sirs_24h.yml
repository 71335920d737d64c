models:
  - name: ref_mimic_sirs_24h
    description: >-
      M4Bench's reference for the number of SIRS criteria met from 6 hours before ICU entry to 24 hours after it. A
      criterion without data is not met.
    config:
      alias: mimic_sirs_24h
      meta:
        grain: ICU stay
        key: [stay_id]
        skill: sirs-criteria
        row_count:
          one_row_per: "@stg_icustays"
        must:
          nothing is missing: >-
            sirs + temp_score + heart_rate_score + resp_score + wbc_score is not null
        known_rows: {demo: 140, v2.2: 73181, v3.1: 94458}
        contract:
          family: sirs
          scored: [sirs, temp_score, heart_rate_score, resp_score, wbc_score]
          tasks:
            mimic-sirs-24h-raw: {coverage: 1, match: 0.95, withheld: all}
        methods: >-
          The number of criteria of the systemic inflammatory response syndrome (SIRS) that were met from
          {first_days.hours_before} hours before ICU entry to {first_days.hours_after} hours after it. A criterion
          without data counted as not met.
        citations:
          - ACCP/SCCM consensus conference, Crit Care Med 1992;20:864
          - M4Bench, for the definition of the reference
        limits:
          - One extreme reading meets a criterion, and the criteria need not coincide.
    data_tests: [checks]
    columns:
      - {name: subject_id, description: '{{ doc("subject_id") }}'}
      - {name: hadm_id, description: '{{ doc("hadm_id") }}'}
      - {name: stay_id, description: '{{ doc("stay_id") }}'}
      - {name: sirs, description: "The number of criteria met, 0 to 4.", config: {meta: {unit: points}}}
      - {name: temp_score, description: 1 for a temperature below 36 or above 38 °C; 0 without data., config: {meta: {unit: points}}}
      - {name: heart_rate_score, description: 1 for a heart rate above 90 a minute; 0 without data., config: {meta: {unit: points}}}
      - {name: resp_score, description: 1 for over 20 breaths a minute or a PaCO2 below 32 mmHg; 0 without data., config: {meta: {unit: points}}}
      - {name: wbc_score, description: "1 for white cells below 4 or above 12 K/uL, or bands above 10%; 0 without data.", config: {meta: {unit: points}}}
