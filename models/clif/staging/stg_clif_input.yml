models:
  - name: stg_clif_input
    description: What concepts use of clif_input.
    config:
      meta:
        grain: row of clif_input
        key: []
        no_key: CLIF gives its rows no identifier.
        options: [clif_timezone]
    data_tests:
      - relationships:
          name: stg_clif_input_belongs_to_stg_clif_hospitalization
          arguments: {column_name: hospitalization_id, to: ref('stg_clif_hospitalization'), field: hospitalization_id}
          config: {severity: warn}
