models:
  - name: eicu_first_day_gcs
    description: >-
      The worst GCS that nurses charted from 6 hours before unit admission to 24 hours after it, both ends included.
      Of equally bad assessments it takes the earliest, and what is missing is written as normal.
    config:
      alias: first_day_gcs
      tags: [eicu_code]
      meta:
        level: {lowest: gcs_min}
        grain: unit stay
        key: [patientunitstayid]
        skill: gcs-calculation
        row_count:
          one_row_per: "@stg_eicu_patient"
        must:
          nothing is missing: gcs_min + gcs_motor + gcs_verbal + gcs_eyes is not null
          an unassessed stay is normal: gcs_measured = 1 or gcs_min = 15
        known_rows: {demo: 2520, v2.0: 200859}
        methods: >-
          The lowest Glasgow Coma Scale (GCS) total that nurses charted from {first_days.hours_before} hours before unit
          admission to {first_days.hours_after} hours after it. Missing values were taken as normal.
        citations:
          - Teasdale and Jennett, Lancet 1974;2:81
          - Pollard et al., Sci Data 2018;5:180178
          - eicu-code and M4Bench, for the definition
        limits:
          - A stay without a nurse's assessment looks normal, even if a physical examination has a GCS.
          - A charted total need not equal the sum of the components beside it.
          - Sedation and intubation are ignored.
        stated:
          motor: coalesce(charted.gcsmotor, <n>)
          verbal: coalesce(charted.gcsverbal, <n>)
          eyes: coalesce(charted.gcseyes, <n>)
    data_tests: [guarantees, expectations]
    columns:
      - {name: patientunitstayid, description: '{{ doc("patientunitstayid") }}'}
      - {name: uniquepid, description: '{{ doc("uniquepid") }}'}
      - {name: patienthealthsystemstayid, description: '{{ doc("patienthealthsystemstayid") }}'}
      - {name: gcs_min, description: '{{ doc("eicu_gcs_min") }}', config: {meta: {unit: points}}}
      - {name: gcs_motor, description: '{{ doc("eicu_gcs_motor") }}', config: {meta: {unit: points}}}
      - {name: gcs_verbal, description: '{{ doc("eicu_gcs_verbal") }}', config: {meta: {unit: points}}}
      - {name: gcs_eyes, description: '{{ doc("eicu_gcs_eyes") }}', config: {meta: {unit: points}}}
      - {name: gcs_measured, description: 1 if the window has an assessment; 0 if the normal values are assumed.}
