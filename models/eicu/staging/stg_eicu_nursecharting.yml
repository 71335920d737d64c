models:
  - name: stg_eicu_nursecharting
    description: What concepts use of nurseCharting.
    config:
      meta:
        grain: row of nurseCharting
        key: []
        no_key: No concept needs the source's own row identifier.
