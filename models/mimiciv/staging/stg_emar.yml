models:
  - name: stg_emar
    description: The columns of emar that the study tables use. It is empty if the source lacks the table.
    config:
      meta:
        grain: event of the medication administration record
        key: []
        no_key: A repeated `emar_id` is found when the source is checked for repeats.
        should:
          charttime has kept its century: charttime >= timestamp '2080-01-01'
    data_tests: [checks]
