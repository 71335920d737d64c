models:
  - name: gcs_assessments
    description: Each GCS assessment as it was charted.
    config:
      meta:
        grain: ICU stay and charting time
        key: [stay_id, charttime]
        row_count:
          one_row_per: >-
            (select distinct stay_id, charttime from @stg_chartevents where itemid in (select itemid from @chart_items
            where concept = 'gcs')) as times
        stated:
          scales: measure = <text> and reading between <n> and <n>)
          intubated_text: coalesce(value, '') = <text>) as is_untestable
    data_tests: [checks]
