models:
  - name: theatre_trips
    description: The totals of urine from theatre or recovery that belong to the stay, with the time that each `counts_at`.
    config:
      meta:
        grain: ICU stay, charting time and recording time of a total
        key: [stay_id, charttime, recorded_at]
        row_count:
          at_most: "@stg_outputevents"
        must:
          a total counts no later than it is charted: counts_at is not null and counts_at <= charttime
        stated:
          arrival_hours: on_return.first_seen + interval '<n>' hour
          away_hours: resumed_at > seen_at + interval '<n>' hour
          away_within_hours: resumed_at > charttime - interval '<n>' hour
    data_tests: [checks]
