models:
  - name: eicu_gcs_entries
    description: >-
      Each GCS total or component of a nurse or of a physical examination, with its `measure` and, if it is on its scale,
      its `reading`. The measure `untestable` is a note that a drug or a tube prevented the test.
    config:
      meta:
        grain: charted entry
        key: []
        no_key: A value can be charted twice at one time.
        row_count:
          at_most: >-
            (select patientunitstayid from @stg_eicu_nursecharting union all select patientunitstayid from
            @stg_eicu_physicalexam) as entries
        stated:
          scales: measure = <text> and reading between <n> and <n> then
          longest_total_item: length(gcs_item) between 1 and <n>
          examined_components: gcs_item like <text> then <text>
          untestable_item: gcs_item = <text>
    data_tests: [checks]
