models:
  - name: stg_chartevents
    description: The columns and items of chartevents that concepts use.
    config:
      meta:
        grain: charted value
        key: []
        no_key: No concept needs the source's own row identifier.
