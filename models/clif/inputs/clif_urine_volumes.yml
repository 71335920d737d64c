models:
  - name: clif_urine_volumes
    description: >-
      Each entry of urine, believable or not, from 24 hours before a stay to its end. Bladder irrigant is taken from the
      next volume. A count of voids has no volume.
    config:
      meta:
        grain: entry of urine
        options: [negative_urine]
        key: []
        no_key: Several entries, even equal ones, may share a charting time.
        row_count:
          at_most: >-
            (select hospitalization_id from @stg_clif_output where output_group = 'urine' union all
            select hospitalization_id from @stg_clif_input where $negative_urine = 'kept') as entries
    data_tests: [checks]
