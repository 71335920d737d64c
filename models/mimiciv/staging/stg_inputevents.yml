models:
  - name: stg_inputevents
    description: The columns and items of inputevents that concepts use.
    config:
      meta:
        grain: infusion or dose
        key: []
        no_key: No concept needs the source's own row identifier.
        must:
          starttime has kept its century: starttime >= timestamp '2080-01-01'
    data_tests:
      - checks
      - relationships:
          name: stg_inputevents_belongs_to_stg_icustays
          arguments: {column_name: stay_id, to: ref('stg_icustays'), field: stay_id}
          config: {severity: warn}
