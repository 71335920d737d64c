models:
  - name: stg_eicu_respiratorycharting
    description: What concepts use of respiratoryCharting.
    config:
      meta:
        grain: row of respiratoryCharting
        key: []
        no_key: No concept needs the source's own row identifier.
