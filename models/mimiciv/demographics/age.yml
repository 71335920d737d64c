models:
  - name: age
    description: >
      The patient's age at each hospital admission, counted on from the age that MIMIC-IV gives for one anchor year.
    config:
      tags: [mimic_code]
      meta:
        grain: hospital admission
        key: [hadm_id]
        options: [age_precision]
        row_count:
          one_row_per: "@stg_admissions where subject_id in (select subject_id from @stg_patients)"
        should:
          the age is known and humanly possible: age is not null and age between 0 and 120
        known_rows: {demo: 275, v2.2: 431231, v3.1: 546028}
        methods: >-
          The patient's age at each hospital admission, counted on from the age that MIMIC-IV gives for one anchor year.
          {age_precision}.
        citations:
          - mimic-code (MIT Laboratory for Computational Physiology), concept age
        limits:
          - >-
            Everyone over 89 in the anchor year has the anchor age 91. Years are added to that placeholder, and nothing
            marks it.
          - >-
            Birthdays are unknown, so an age can be wrong by a year.
        peer_limits:
          - >-
            Under `m4bench`, the fraction of a year counts from 1 January, so it tells the season of the admission and
            no more about the age.
    data_tests: [checks]
    columns:
      - {name: subject_id, description: '{{ doc("subject_id") }}'}
      - {name: hadm_id, description: '{{ doc("hadm_id") }}'}
      - {name: admittime, description: When the patient was admitted to hospital.}
      - {name: anchor_age, description: "The patient's age in the anchor year.", config: {meta: {unit: years}}}
      - {name: anchor_year, description: The shifted year for which the age is given.}
      - {name: age, description: '{{ doc("age") }}', config: {meta: {unit: years}}}
