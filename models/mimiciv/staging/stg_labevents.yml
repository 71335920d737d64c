models:
  - name: stg_labevents
    description: The columns and items of labevents that concepts use.
    config:
      meta:
        grain: laboratory result
        key: []
        no_key: No concept needs the source's own row identifier.
