models:
  - name: stg_clif_vitals
    description: What concepts use of clif_vitals.
    config:
      meta:
        grain: row of clif_vitals
        key: []
        no_key: CLIF gives its rows no identifier.
        options: [clif_timezone]
    data_tests:
      - relationships:
          name: stg_clif_vitals_belongs_to_stg_clif_hospitalization
          arguments: {column_name: hospitalization_id, to: ref('stg_clif_hospitalization'), field: hospitalization_id}
          config: {severity: warn}
