models:
  - name: fluid_entries
    description: Every volume of the fluid balance.
    config:
      meta:
        grain: charted volume
        options: [fluid_max_row_ml]
        key: []
        no_key: Identical volumes can be charted together.
        row_count:
          at_most: >-
            (select stay_id from @stg_inputevents union all select stay_id from @stg_outputevents union all select
            stay_id from @stg_chartevents where itemid in (select itemid from @chart_items where concept =
            'fluid_balance')) as charted
        stated:
          categories: when <text> then <text>
          bolus_minutes: given.endtime > given.starttime + interval '<n>' minute
    data_tests: [checks]
