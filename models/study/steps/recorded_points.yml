models:
  - name: recorded_points
    description: The SOFA points of each recorded measurement and infusion, and the hours in which they count.
    config:
      meta:
        grain: recorded measurement or infusion
        key: []
        no_key: Rows that repeat each other are kept.
        options: [threshold_arithmetic]
        must:
          a row counts for some time: counts_until > hour
        stated:
          rolling_hours: least(charted + <n>, replaced_at)
    data_tests: [checks]
