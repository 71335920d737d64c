models:
  - name: stg_poe_detail
    description: The details of the orders of a code status.
    config:
      meta:
        grain: order detail
        key: []
        no_key: No concept needs the source's own row identifier.
