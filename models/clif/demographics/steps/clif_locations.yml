models:
  - name: clif_locations
    description: Each row of adt that has an entry and does not end before it, with a missing exit filled in.
    config:
      meta:
        grain: time in one location
        key: []
        no_key: Locations can overlap.
        row_count:
          at_most: "@stg_clif_adt"
    data_tests: [checks]
