models:
  - name: infusion_rows
    description: Each infusion of a vasoactive drug or sedative that ran for some time, at a known rate or not.
    config:
      meta:
        grain: charted infusion row
        key: []
        no_key: Identical rows are kept.
        row_count:
          at_most: >-
            @stg_inputevents
    data_tests: [checks]
