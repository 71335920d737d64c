models:
  - name: judged_urine
    description: >-
      Each entry of urine, with its `rejection` in hindsight, and whether it `was_believable` on what the chart showed
      when it was recorded.
    config:
      meta:
        grain: entry of urine
        key: []
        no_key: Several entries, even equal ones, may share a charting time.
        row_count:
          equals: "@urine_volumes"
        must:
          an entry that is kept is possible: rejection is not null or coalesce(volume, -1) between 0 and 20000
        stated:
          most_ml: when volume > <n> then 'implausible'
          pause_hours: range between interval '<n>' hour preceding and current row
    data_tests: [checks]
