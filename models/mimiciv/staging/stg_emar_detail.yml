models:
  - name: stg_emar_detail
    description: The rows of emar_detail with a dose given or a route. It is empty if the source lacks the table.
    config:
      meta:
        grain: vial or tablet given, or dose due
        key: []
        no_key: The row of the dose due has no ordinal.
