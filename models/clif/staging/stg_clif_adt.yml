models:
  - name: stg_clif_adt
    description: What concepts use of clif_adt.
    config:
      meta:
        grain: row of clif_adt
        key: []
        no_key: CLIF gives its rows no identifier.
        options: [clif_timezone]
    data_tests:
      - relationships:
          name: stg_clif_adt_belongs_to_stg_clif_hospitalization
          arguments: {column_name: hospitalization_id, to: ref('stg_clif_hospitalization'), field: hospitalization_id}
          config: {severity: warn}
