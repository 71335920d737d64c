models:
  - name: stg_eicu_physicalexam
    description: What concepts use of physicalExam.
    config:
      meta:
        grain: row of physicalExam
        key: []
        no_key: No concept needs the source's own row identifier.
