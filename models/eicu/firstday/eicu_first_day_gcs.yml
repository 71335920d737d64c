models:
  - name: eicu_first_day_gcs
    description: >-
      The worst testable GCS of a nurse or a physical examination, from 6 hours before unit admission to 24 hours after
      it, both ends included. Of equally bad assessments it takes the earliest.
    config:
      alias: first_day_gcs
      tags: [eicu_code]
      meta:
        level: {lowest: gcs_min}
        grain: unit stay
        options: [score_rules, unknown_values]
        key: [patientunitstayid]
        skill: gcs-calculation
        row_count:
          one_row_per: "@stg_eicu_patient"
        must:
          an assessed stay has a total: gcs_measured = 0 or gcs_min is not null
          an unassessed stay has none: gcs_measured = 1 or gcs_min is null or $unknown_values = 'scored'
        known_rows: {demo: 2520, v2.0: 200859}
        methods: >-
          The lowest Glasgow Coma Scale (GCS) total from {first_days.hours_before} hours before unit
          admission to {first_days.hours_after} hours after it. {unknown_values}. {score_rules}.
        citations:
          - Teasdale and Jennett, Lancet 1974;2:81
          - Pollard et al., Sci Data 2018;5:180178
          - eicu-code and M4Bench, for the definition
        limits:
          - >-
            Most assessments do not mark a tube or sedation and count as charted, so ventilated patients score lower
            than on MIMIC-IV.
          - A charted total need not equal the sum of the components beside it.
        peer_limits:
          - >-
            Under `mimic-code` and `m4bench`, only the nurses' numbers are read, a missing component counts as normal,
            and a stay without any has a GCS of 15.
        stated:
          motor: gcsmotor', normal=<n>)
          verbal: gcsverbal', normal=<n>)
          eyes: gcseyes', normal=<n>)
    data_tests: [checks]
    columns:
      - {name: patientunitstayid, description: '{{ doc("patientunitstayid") }}'}
      - {name: uniquepid, description: '{{ doc("uniquepid") }}'}
      - {name: patienthealthsystemstayid, description: '{{ doc("patienthealthsystemstayid") }}'}
      - {name: gcs_min, description: "The lowest total: as charted, or else the sum of all three components. NULL without one.", config: {meta: {unit: points}}}
      - {name: gcs_motor, description: The motor response in that assessment., config: {meta: {unit: points}}}
      - {name: gcs_verbal, description: The verbal response in that assessment., config: {meta: {unit: points}}}
      - {name: gcs_eyes, description: The eye response in that assessment., config: {meta: {unit: points}}}
      - {name: gcs_measured, description: "1 if the window has an assessment with a total, else 0."}
