models:
  - name: ventilation_ends
    description: Each end of an interval of invasive ventilation, with the removals, airway and comfort care around it.
    config:
      meta:
        grain: admission and time
        key: [hadm_id, endtime]
        row_count:
          one_row_per: "(select distinct hadm_id, endtime from @ventilation_intervals) as ends"
        stated:
          near_hours: interval '<n>' hour preceding and
          comfort_hours_after: unbounded preceding and interval '<n>' hour following
    data_tests: [checks]
