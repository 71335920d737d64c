models:
  - name: eicu_monitor_hours
    description: >-
      The median of each monitored column for each hour, timed at its last reading and recorded at the hour's end. A
      reading outside its variable's limits is left out of that, and has a row of its own.
    config:
      meta:
        grain: unit stay, monitored column and hour, or rejected reading
        key: []
        no_key: A rejected reading can share its time with another.
        must:
          a median is of the hour that it is recorded at: chartoffset > recorded_offset - 60 and chartoffset <= recorded_offset
    data_tests: [checks]
