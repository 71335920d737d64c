models:
  - name: stg_outputevents
    description: The columns of outputevents that concepts use.
    config:
      meta:
        grain: charted output
        key: []
        no_key: No concept needs the source's own row identifier.
        must:
          identifiers are present: stay_id is not null
          charttime has kept its century: charttime >= timestamp '2080-01-01'
    data_tests:
      - checks
      - relationships:
          name: stg_outputevents_belongs_to_stg_icustays
          arguments: {column_name: stay_id, to: ref('stg_icustays'), field: stay_id}
          config: {severity: warn}
