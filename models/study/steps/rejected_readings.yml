models:
  - name: rejected_readings
    description: How many readings of each variable are left out of study.measurements, and why.
    config:
      meta:
        grain: database, variable and reason
        key: [source, name, reason]
    data_tests: [checks]
