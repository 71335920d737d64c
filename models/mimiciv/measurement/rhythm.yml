models:
  - name: rhythm
    description: >-
      The heart rhythm and ectopic beats that nurses charted, in their wording. Rows belong to a patient and a time, not
      to a stay.
    config:
      tags: [mimic_code]
      meta:
        grain: patient and charting time
        key: [subject_id, charttime]
        row_count:
          one_row_per: >
            (
              select distinct subject_id, charttime from @stg_chartevents
              where itemid in (select itemid from @chart_items where concept = 'rhythm') and stay_id is not null
            ) as times
        known_rows: {demo: 12439}
        methods: >-
          The heart rhythm and ectopic beats that nurses charted, in their wording.
        citations:
          - mimic-code (MIT Laboratory for Computational Physiology), concept rhythm
        limits:
          - >-
            Of several values of an ectopy item at one time the last in text order is kept, so a type and a frequency
            may come from different entries.
    data_tests: [checks]
    columns:
      - {name: subject_id, description: '{{ doc("subject_id") }}'}
      - {name: charttime, description: '{{ doc("charttime") }}'}
      - {name: heart_rhythm, description: "Each rhythm charted at this time, once, in text order and separated by a semicolon and a space."}
      - {name: ectopy_type, description: The kind of ectopic beat.}
      - {name: ectopy_frequency, description: How often it occurs.}
      - {name: ectopy_type_secondary, description: A second kind of ectopic beat.}
      - {name: ectopy_frequency_secondary, description: How often the second kind occurs.}
