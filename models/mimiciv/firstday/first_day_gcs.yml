models:
  - name: first_day_gcs
    description: >-
      The Glasgow Coma Scale assessment with the lowest total, from 6 hours before ICU entry to 24 hours after it. Of
      equal totals, the latest is taken, but a tested total goes before a carried one. The window includes both its ends,
      and goes on after the patient leaves the ICU. The components are those of that one assessment.
    config:
      tags: [mimic_code]
      meta:
        level: {lowest: gcs_min}
        grain: ICU stay
        options: [gcs_intubated]
        key: [stay_id]
        skill: gcs-calculation
        row_count:
          one_row_per: "@stg_icustays"
        must:
          the flag is 0 or 1: gcs_unable in (0, 1)
        should:
          the total is on the scale: gcs_min between 3 and 15
        known_rows: {demo: 140, v2.2: 73181, v3.1: 94458}
        methods: >-
          The lowest Glasgow Coma Scale (GCS) total from {first_days.hours_before} hours before ICU entry to
          {first_days.hours_after} hours after it. {gcs_intubated}.
        citations:
          - Teasdale and Jennett, Lancet 1974
          - Johnson et al., J Am Med Inform Assoc 2018;25:32 (mimic-code)
        limits:
          - An intubated patient keeps the last testable GCS, however old, and has none if never testable.
        peer_limits:
          - Under `m4bench`, the latest of equal totals is taken, where M4Bench's own table took an arbitrary one.
    data_tests: [checks]
    columns:
      - {name: subject_id, description: '{{ doc("subject_id") }}'}
      - {name: stay_id, description: '{{ doc("stay_id") }}'}
      - {name: gcs_min, description: The lowest total; NULL without one., config: {meta: {unit: points}}}
      - {name: gcs_motor, description: The motor response in that assessment., config: {meta: {unit: points}}}
      - {name: gcs_verbal, description: The verbal response in that assessment; 0 if intubated., config: {meta: {unit: points}}}
      - {name: gcs_eyes, description: The eye response in that assessment., config: {meta: {unit: points}}}
      - {name: gcs_unable, description: "1 if a tube prevented the verbal response in that assessment, otherwise 0."}
