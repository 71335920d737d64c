models:
  - name: stg_outputevents
    description: The columns and items of outputevents that concepts use.
    config:
      meta:
        grain: charted output
        key: []
        no_key: No concept needs the source's own row identifier.
