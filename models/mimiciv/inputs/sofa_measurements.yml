models:
  - name: sofa_measurements
    description: >-
      Each valid platelet count, total bilirubin, creatinine, mean arterial pressure and GCS total that may count for
      a stay, those before ICU entry included.
    config:
      meta:
        grain: measurement that may count for an ICU stay
        options: [labs_without_admission]
        key: []
        no_key: Two specimens can give the same value at the same time.
        row_count:
          at_least: >-
            (select stay_id from @vitalsign where mbp is not null union all select stay_id from @gcs where gcs is not
            null) as kept_whole
        must:
          every row has a value: reading is not null
          the measure is one of five: >-
            measure is not null and measure in ('platelets', 'bilirubin', 'creatinine', 'mean_pressure', 'gcs')
    data_tests: [checks]
    columns:
      - {name: stay_id, description: The ICU stay.}
      - {name: charttime, description: When it was measured.}
      - {name: measure, description: "`platelets`, `bilirubin`, `creatinine`, `mean_pressure` or `gcs`."}
      - {name: reading, description: "Platelets in 10^3/uL, bilirubin and creatinine in mg/dL, pressure in mmHg, GCS in points."}
