models:
  - name: urine_periods
    description: >-
      Each time from ICU entry to exit at which urine was charted, with its volume, whether all of it `is_rejected`, and
      the `previous_time`. A volume `follows_gap` if nothing was charted for more than a day.
    config:
      meta:
        grain: ICU stay and urine charting time
        options: [outside_stay, urine_gaps]
        key: [stay_id, charttime]
        row_count:
          at_most: "@judged_urine"
        must:
          a rejected time has no volume: not is_rejected or urineoutput is null
        stated:
          longest_hours: coalesce(previous_time, intime) + interval '<n>' hour
    data_tests: [checks]
