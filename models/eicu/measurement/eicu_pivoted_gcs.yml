models:
  - name: eicu_pivoted_gcs
    description: >-
      The Glasgow Coma Scale as nurses charted it in numbers, with the lowest total and components at each time. A value
      off its scale is ignored, and nothing is filled in. Responses in words are in `pivoted_score`.
    config:
      alias: pivoted_gcs
      tags: [eicu_code]
      meta:
        level: {lowest: gcs}
        grain: unit stay and charting time
        options: [implausible_values]
        key: [patientunitstayid, chartoffset]
        stated:
          total_above: "when total > <n> and"
          total_below: "and total < <n> then total"
        row_count:
          at_most: >-
            (select distinct patientunitstayid, chartoffset from @stg_eicu_nursecharting where label in (select label
            from @eicu_nursing_items where concept = 'pivoted_gcs')) as times
        must:
          a row has a value: coalesce(gcs, gcsmotor, gcsverbal, gcseyes) is not null
          the total is in range: gcs > 2 and gcs < 16
        known_rows: {demo: 30641}
        methods: >-
          The Glasgow Coma Scale as charted by nurses, with the lowest total and components at each time.
          {implausible_values}.
        citations:
          - Teasdale and Jennett, Lancet 1974;2:81
          - Pollard et al., Sci Data 2018;5:180178
          - eicu-code, for the definition
        limits:
          - Most hospitals do not mark a tube, so a verbal response of 1 may mean an intubated patient.
        peer_limits:
          - >-
            Under `mimic-code` and `m4bench`, components are unchecked, and an impossible total hides a possible one of
            the same time.
    data_tests: [checks]
    columns:
      - {name: patientunitstayid, description: '{{ doc("patientunitstayid") }}'}
      - {name: chartoffset, description: '{{ doc("chartoffset") }}', config: {meta: {unit: min}}}
      - {name: gcs, description: The lowest charted total., config: {meta: {unit: points}}}
      - {name: gcsmotor, description: The lowest motor response., config: {meta: {unit: points}}}
      - {name: gcsverbal, description: The lowest verbal response., config: {meta: {unit: points}}}
      - {name: gcseyes, description: The lowest eye response., config: {meta: {unit: points}}}
