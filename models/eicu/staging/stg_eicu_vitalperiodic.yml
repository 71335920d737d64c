models:
  - name: stg_eicu_vitalperiodic
    description: What concepts use of vitalPeriodic.
    config:
      meta:
        grain: row of vitalPeriodic
        key: []
        no_key: No concept needs the source's own row identifier.
