models:
  - name: ref_eicu_gcs
    description: >-
      M4Bench's reference for the worst GCS on eICU, from 6 hours before unit admission to 24 hours after it. Of
      equally bad assessments it takes the earliest, and what is missing is written as normal.
    config:
      alias: eicu_gcs
      meta:
        grain: unit stay
        key: [patientunitstayid]
        skill: gcs-calculation
        row_count:
          one_row_per: "@stg_eicu_patient"
        must:
          nothing is missing: gcs_min + gcs_motor + gcs_verbal + gcs_eyes is not null
        known_rows: {demo: 2520, v2.0: 200859}
        contract:
          family: gcs
          scored: [gcs_min, gcs_motor, gcs_verbal, gcs_eyes]
          text: [uniquepid]
          tasks:
            eicu-gcs: {coverage: 1, match: 1, withheld: all}
        methods: >-
          The lowest Glasgow Coma Scale (GCS) total that nurses charted from {first_days.hours_before} hours before unit
          admission to {first_days.hours_after} hours after it. Missing values were taken as normal.
        citations:
          - Teasdale and Jennett, Lancet 1974;2:81
          - Pollard et al., Sci Data 2018;5:180178
          - M4Bench, for the definition of the reference
        limits:
          - A stay without a nurse's assessment looks normal, even if a physical examination has a GCS.
          - A charted total need not equal the sum of the components beside it.
          - Sedation and intubation are ignored.
    data_tests: [checks]
    columns:
      - {name: patientunitstayid, description: '{{ doc("patientunitstayid") }}'}
      - {name: uniquepid, description: '{{ doc("uniquepid") }}'}
      - {name: patienthealthsystemstayid, description: '{{ doc("patienthealthsystemstayid") }}'}
      - {name: gcs_min, description: '{{ doc("eicu_gcs_min") }}', config: {meta: {unit: points}}}
      - {name: gcs_motor, description: '{{ doc("eicu_gcs_motor") }}', config: {meta: {unit: points}}}
      - {name: gcs_verbal, description: '{{ doc("eicu_gcs_verbal") }}', config: {meta: {unit: points}}}
      - {name: gcs_eyes, description: '{{ doc("eicu_gcs_eyes") }}', config: {meta: {unit: points}}}
