models:
  - name: icustay_hourly
    description: >-
      An hourly clock for each ICU stay, from a day before its first heart rate to the hour that holds its last. A row
      stands for the hour that ends at `endtime`, without its start and with its end. Without a heart rate, ICU entry
      and exit stand in for the first and the last.
    config:
      tags: [mimic_code]
      meta:
        grain: ICU stay and hour
        key: [stay_id, hr]
        options: [lone_items, stay_hour_count]
        row_count:
          at_least: "@icustay_times where intime_hr is not null"
        sequence: {column: hr, within: [stay_id], from: -24}
        must:
          hours end on the hour: endtime = date_trunc('hour', endtime)
        stated:
          first_hour: each_integer(<n>, 'last_hour')
        known_rows: {demo: {corrected: 15501, m4bench: 15618, mimic-code: 15615}}
        methods: >-
          An hourly clock for each ICU stay, starting a day before its first charted heart rate. {stay_hour_count}.
        citations:
          - mimic-code (MIT Laboratory for Computational Physiology), concept icustay_hourly
        limits:
          - >-
            The clock follows the monitor, so hour 0 can end hours after ICU entry. `hour` in `study.hourly` counts from
            entry.
        peer_limits:
          - >-
            Under `mimic-code` and `m4bench`, a stay without a charted heart rate has no hours, and so no hourly SOFA
            and no sepsis.
    data_tests: [checks]
    columns:
      - {name: stay_id, description: '{{ doc("stay_id") }}'}
      - {name: hr, description: Hours since the first whole hour at or after the first heart rate., config: {meta: {unit: h}}}
      - {name: endtime, description: The end of the hour.}
