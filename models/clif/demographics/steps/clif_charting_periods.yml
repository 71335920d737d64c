models:
  - name: clif_charting_periods
    description: The time in which a hospitalization's bedside charting belongs to each stay. No two overlap.
    config:
      meta:
        grain: ICU stay
        key: [stay_id]
        row_count:
          one_row_per: "@clif_stays"
        must:
          the period holds the entry: intime between period_start and period_end
    data_tests: [checks]
