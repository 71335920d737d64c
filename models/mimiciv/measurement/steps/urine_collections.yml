models:
  - name: urine_collections
    description: >-
      Each urine volume of an ICU stay, with the weight then in force and the start of its collection, which is the
      entry before it or, for the first, the time in urine_starts. After a gap of more than a day it covers no time.
    config:
      meta:
        grain: ICU stay and urine charting time
        options: [outside_stay]
        key: [stay_id, charttime]
        row_count:
          at_most: "@urine_output"
          # The stays that are certainly monitored, since they have a heart rate between entry and exit.
          at_least: >
            @urine_periods where not is_rejected and stay_id in (
              select stays.stay_id
              from @stg_icustays as stays
              inner join @stg_chartevents as chart on stays.stay_id = chart.stay_id
              where chart.itemid in (select itemid from @chart_items where concept = 'icustay_times')
              and chart.charttime between stays.intime and stays.outtime
            )
        must:
          the collection has a start: collected_from is not null
          a weight is positive: weight > 0
    data_tests: [checks]
