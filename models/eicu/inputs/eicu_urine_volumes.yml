models:
  - name: eicu_urine_volumes
    description: Each entry of urine, believable or not. A count of voids has no volume.
    config:
      meta:
        grain: entry of urine
        key: []
        no_key: Several entries, even equal ones, may share a charting time.
        row_count:
          equals: "@eicu_urine_entries where kind in ('volume', 'missed_volume') or volume > 0"
    data_tests: [checks]
