models:
  - name: eicu_recorded_gcs
    description: The GCS total each time that a part of it was recorded. No row depends on one that was recorded after it.
    config:
      meta:
        grain: unit stay, charting time and recording time
        key: [patientunitstayid, chartoffset, recorded_offset]
    data_tests: [checks]
