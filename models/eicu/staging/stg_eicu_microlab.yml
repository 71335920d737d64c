models:
  - name: stg_eicu_microlab
    description: What concepts use of microLab.
    config:
      meta:
        grain: row of microLab
        key: []
        no_key: No concept needs the source's own row identifier.
