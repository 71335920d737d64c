models:
  - name: urine_periods
    description: >-
      Each time from ICU entry to exit at which urine was charted, with its volume, whether all of it `is_rejected`, and
      the `previous_time`.
    config:
      meta:
        grain: ICU stay and urine charting time
        options: [outside_stay]
        key: [stay_id, charttime]
        row_count:
          at_most: "@judged_urine"
        must:
          a rejected time has no volume: not is_rejected or urineoutput is null
    data_tests: [guarantees]
