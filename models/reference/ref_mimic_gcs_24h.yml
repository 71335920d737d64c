models:
  - name: ref_mimic_gcs_24h
    description: >-
      M4Bench's reference for the worst GCS from 6 hours before ICU entry to 24 hours after it. Of equally bad
      assessments it takes the earliest, and what is missing is written as normal.
    config:
      alias: mimic_gcs_24h
      meta:
        grain: ICU stay
        options: [gcs_intubated]
        key: [stay_id]
        skill: gcs-calculation
        row_count:
          one_row_per: "@stg_icustays"
        must:
          nothing is missing: >-
            gcs_min + gcs_motor + gcs_verbal + gcs_eyes is not null
        known_rows: {demo: 140, v2.2: 73181, v3.1: 94458}
        contract:
          family: gcs
          scored: [gcs_min, gcs_motor, gcs_verbal, gcs_eyes]
          tasks:
            mimic-gcs-24h-raw: {coverage: 1, match: 0.90, withheld: all}
        methods: >-
          The lowest Glasgow Coma Scale (GCS) total from {first_days.hours_before} hours before ICU entry to
          {first_days.hours_after} hours after it. {gcs_intubated}. A stay left without any total was taken as normal.
        citations:
          - Teasdale and Jennett, Lancet 1974
          - M4Bench, for the definition of the reference
        limits:
          - An intubated patient has a verbal score of 0 and a total of 15.
          - A stay without any assessment looks normal.
        stated:
          normal_total: coalesce(gcs, <n>)
          motor: coalesce(gcs_motor, <n>)
          verbal: coalesce(gcs_verbal, <n>)
          eyes: coalesce(gcs_eyes, <n>)
    data_tests: [checks]
    columns:
      - {name: subject_id, description: '{{ doc("subject_id") }}'}
      - {name: hadm_id, description: '{{ doc("hadm_id") }}'}
      - {name: stay_id, description: '{{ doc("stay_id") }}'}
      - {name: gcs_min, description: The lowest total; 15 without an assessment., config: {meta: {unit: points}}}
      - {name: gcs_motor, description: The motor response in that assessment; 6 if missing., config: {meta: {unit: points}}}
      - {name: gcs_verbal, description: "The verbal response in that assessment; 0 if intubated, and 5 if missing.", config: {meta: {unit: points}}}
      - {name: gcs_eyes, description: The eye response in that assessment; 4 if missing., config: {meta: {unit: points}}}
