models:
  - name: stg_inputevents
    description: The columns and items of inputevents that concepts use.
    config:
      meta:
        grain: infusion or dose
        key: []
        no_key: No concept needs the source's own row identifier.
