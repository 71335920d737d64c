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
    columns:
      - {name: stay_id, description: The ICU stay.}
      - {name: drug, description: "A drug of the seed dose_limits, `isoproterenol`, `dexmedetomidine` or `sedative`."}
      - {name: starttime, description: The start.}
      - {name: endtime, description: "The end, which is later."}
      - {name: vaso_rate, description: "The rate, in the drug's own unit; NULL if unknown."}
