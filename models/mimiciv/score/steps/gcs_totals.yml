models:
  - name: gcs_totals
    description: The GCS total of each assessment, with what an untestable one is worth.
    config:
      meta:
        grain: ICU stay and charting time
        options: [gcs_untestable]
        key: [stay_id, charttime]
        row_count:
          one_row_per: "@gcs_assessments"
        stated:
          intubated_total: when is_untestable then <n> else total
    data_tests: [checks]
