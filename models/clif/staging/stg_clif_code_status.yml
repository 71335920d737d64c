models:
  - name: stg_clif_code_status
    description: What concepts use of clif_code_status.
    config:
      meta:
        grain: row of clif_code_status
        key: []
        no_key: CLIF gives its rows no identifier.
        options: [clif_timezone]
