models:
  - name: stg_eicu_treatment
    description: What concepts use of treatment.
    config:
      meta:
        grain: row of treatment
        key: []
        no_key: No concept needs the source's own row identifier.
