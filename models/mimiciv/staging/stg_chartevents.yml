models:
  - name: stg_chartevents
    description: The columns and items of chartevents that concepts use.
    config:
      meta:
        grain: charted value
        key: []
        no_key: No concept needs the source's own row identifier.
        must:
          identifiers are present: stay_id is not null
          charttime has kept its century: charttime >= timestamp '2080-01-01'
        should:
          the oxygen device None has not been blanked by pandas: itemid <> 226732 or value is not null
    data_tests:
      - checks
      - relationships:
          name: stg_chartevents_belongs_to_stg_icustays
          arguments: {column_name: stay_id, to: ref('stg_icustays'), field: stay_id}
          config: {severity: warn}
