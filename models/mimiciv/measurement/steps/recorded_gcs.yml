models:
  - name: recorded_gcs
    description: The GCS total each time that a component was recorded. No row depends on one that was recorded after it.
    config:
      meta:
        grain: ICU stay, charting time and recording time
        options: [gcs_intubated]
        key: [stay_id, charttime, recorded_at]
        stated:
          intubated_text: measure = 'verbal' and value = <text>
          intubated_total: when verbal = 0 then <n>
    data_tests: [checks]
