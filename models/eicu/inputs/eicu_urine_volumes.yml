models:
  - name: eicu_urine_volumes
    description: Each entry of measured urine, believable or not, without counts of voids.
    config:
      meta:
        grain: entry of urine
        key: []
        no_key: Several entries, even equal ones, may share a charting time.
        row_count:
          equals: "@eicu_urine_entries where kind <> 'unmeasured'"
    data_tests: [guarantees]
