models:
  - name: stg_eicu_respiratorycare
    description: What concepts use of respiratoryCare.
    config:
      meta:
        grain: row of respiratoryCare
        key: []
        no_key: No concept needs the source's own row identifier.
