models:
  - name: stg_microbiologyevents
    description: The columns of microbiologyevents that concepts use.
    config:
      meta:
        grain: microbiology result
        key: []
        no_key: No concept needs the source's own row identifier.
        known_rows: {demo: 2899, v2.2: 3228713, v3.1: 3988224}
        must:
          identifiers are present: subject_id is not null and micro_specimen_id is not null
        should:
          chartdate has kept its century: chartdate >= timestamp '2080-01-01'
    data_tests:
      - checks
      - relationships:
          name: stg_microbiologyevents_belongs_to_stg_patients
          arguments: {column_name: subject_id, to: ref('stg_patients'), field: subject_id}
          config: {severity: warn}
