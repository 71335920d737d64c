models:
  - name: stg_eicu_diagnosis
    description: What concepts use of diagnosis.
    config:
      meta:
        grain: row of diagnosis
        key: []
        no_key: No concept needs the source's own row identifier.
