models:
  - name: urine_starts
    description: >-
      When the first collection of urine began, for each stay that has urine. A stay without a row gets no urine rates.
    config:
      meta:
        grain: ICU stay with urine
        options: [lone_items, urine_windows]
        key: [stay_id]
        row_count:
          at_most: (select distinct stay_id from @urine_output) as stays
        must:
          the collection has a start: starttime is not null
        stated:
          monitoring_margin_months: heart_rates.charttime > stays.intime - interval '<n>' month
    data_tests: [checks]
    columns:
      - {name: stay_id, description: The ICU stay.}
      - {name: starttime, description: "When observation began, or the time of the first urine if that is earlier."}
