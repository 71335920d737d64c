models:
  - name: respiratory_support
    description: Each episode of invasive or non-invasive ventilation, or of high-flow oxygen.
    config:
      meta:
        grain: ICU stay and episode
        key: [stay_id, starttime]
        row_count:
          at_most: "@ventilation"
    data_tests: [checks]
    columns:
      - {name: stay_id, description: The ICU stay.}
      - {name: starttime, description: "Its start, included."}
      - {name: endtime, description: "Its end, included."}
      - {name: ventilation_status, description: "`InvasiveVent`, `NonInvasiveVent` or `HFNC`."}
