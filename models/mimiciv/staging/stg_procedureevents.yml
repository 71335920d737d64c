models:
  - name: stg_procedureevents
    description: The columns and items of procedureevents that concepts use.
    config:
      meta:
        grain: procedure
        key: []
        no_key: No concept needs the source's own row identifier.
        must:
          identifiers are present: stay_id is not null
          starttime has kept its century: starttime >= timestamp '2080-01-01'
    data_tests:
      - checks
      - relationships:
          name: stg_procedureevents_belongs_to_stg_icustays
          arguments: {column_name: stay_id, to: ref('stg_icustays'), field: stay_id}
          config: {severity: warn}
