models:
  - name: stg_eicu_pasthistory
    description: What concepts use of pastHistory.
    config:
      meta:
        grain: row of pastHistory
        key: []
        no_key: No concept needs the source's own row identifier.
