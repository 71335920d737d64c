models:
  - name: eicu_score_scales
    description: The scales that nurses named for their scores of sedation and delirium.
    config:
      meta:
        grain: unit stay, time and scale
        key: [patientunitstayid, chartoffset, scale]
        row_count:
          at_most: "@stg_eicu_nursecharting"
        nullable_key: [chartoffset]
    data_tests: [checks]
