models:
  - name: eicu_pivoted_treatment_vasopressor
    description: The times at which the treatment list names a vasopressor.
    config:
      alias: pivoted_treatment_vasopressor
      tags: [eicu_code]
      meta:
        grain: unit stay and documentation time
        key: [patientunitstayid, chartoffset]
        row_count:
          at_most: "(select distinct patientunitstayid, treatmentoffset from @stg_eicu_treatment) as times"
        must:
          the flag is set: vasopressor = 1
        known_rows: {demo: 795}
        citations:
          - Pollard et al., Sci Data 2018;5:180178
          - eicu-code, for the definition
        limits:
          - The time is that of documentation, not of the drug's start or end.
          - Some hospitals keep no treatment list, so no row does not mean no vasopressor.
    data_tests: [checks]
    columns:
      - {name: patientunitstayid, description: '{{ doc("patientunitstayid") }}'}
      - {name: chartoffset, description: '{{ doc("chartoffset") }}', config: {meta: {unit: min}}}
      - {name: vasopressor, description: Always 1.}
