models:
  - name: stg_eicu_medication
    description: What concepts use of medication.
    config:
      meta:
        grain: row of medication
        key: []
        no_key: No concept needs the source's own row identifier.
