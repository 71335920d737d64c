models:
  - name: stg_eicu_vitalaperiodic
    description: What concepts use of vitalAperiodic.
    config:
      meta:
        grain: row of vitalAperiodic
        key: []
        no_key: No concept needs the source's own row identifier.
