models:
  - name: eicu_delirium_assessments
    description: Each RASS and each CAM-ICU or ICDSC that nurses charted, also those that are rejected.
    config:
      meta:
        grain: charted value
        key: []
        no_key: Several values can share a time.
        row_count:
          at_most: "@stg_eicu_nursecharting"
        stated:
          icdsc: chart.valuenum between <n> and <n> then chart.valuenum >= <n>
    data_tests: [checks]
