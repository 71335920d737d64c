models:
  - name: eicu_news2_observations
    description: The vital signs, oxygen and GCS that NEWS2 reads at each time.
    config:
      meta:
        grain: unit stay and time
        key: [stay_id, charttime]
        row_count:
          at_least: "@eicu_pivoted_gcs where chartoffset is not null"
        stated:
          air_flows: when o2_flow in (<list>) then 0
          alert: coma_scale.gcs = <n> then 1
    data_tests: [checks]
