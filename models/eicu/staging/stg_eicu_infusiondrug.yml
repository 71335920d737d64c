models:
  - name: stg_eicu_infusiondrug
    description: What concepts use of infusionDrug.
    config:
      meta:
        grain: row of infusionDrug
        key: []
        no_key: No concept needs the source's own row identifier.
