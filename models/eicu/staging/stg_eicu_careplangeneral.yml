models:
  - name: stg_eicu_careplangeneral
    description: What concepts use of carePlanGeneral.
    config:
      meta:
        grain: row of carePlanGeneral
        key: []
        no_key: No concept needs the source's own row identifier.
