models:
  - name: stg_eicu_lab
    description: What concepts use of lab.
    config:
      meta:
        grain: row of lab
        key: []
        no_key: No concept needs the source's own row identifier.
