models:
  - name: stg_procedureevents
    description: The columns and items of procedureevents that concepts use.
    config:
      meta:
        grain: procedure
        key: []
        no_key: No concept needs the source's own row identifier.
