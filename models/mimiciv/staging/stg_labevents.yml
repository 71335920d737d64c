models:
  - name: stg_labevents
    description: >
      The columns and items of labevents that concepts and variables use. Of a result beyond the assay's range it keeps
      the `comparator`, the `assay_limit` and `beyond_limit`, the value that is scored. `is_haemolysed` is whether the
      comments say that the specimen was.
    config:
      meta:
        grain: laboratory result
        key: []
        no_key: No concept needs the source's own row identifier.
        must:
          identifiers are present: subject_id is not null and specimen_id is not null
        should:
          charttime has kept its century: charttime >= timestamp '2080-01-01'
    data_tests:
      - checks
      - relationships:
          name: stg_labevents_belongs_to_stg_patients
          arguments: {column_name: subject_id, to: ref('stg_patients'), field: subject_id}
          config: {severity: warn}
