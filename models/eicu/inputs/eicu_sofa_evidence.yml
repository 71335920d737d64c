models:
  - name: eicu_sofa_evidence
    description: Every measurement that SOFA may score, but for charted infusions and urine.
    config:
      meta:
        grain: measurement
        key: []
        no_key: Two sources can give a GCS or a dose band at one time.
        row_count:
          at_least: >-
            (select stay_id from @eicu_pf_ratios union all select stay_id from @eicu_mean_pressures) as readings
        must:
          there is a reading: measure is not null and reading is not null
    data_tests: [guarantees]
