models:
  - name: eicu_monitored_pressures
    description: The mean of the monitors' mean arterial pressures in each hour.
    config:
      meta:
        grain: unit stay and hour
        key: [stay_id, hour_end]
        row_count:
          at_most: >-
            (select patientunitstayid from @stg_eicu_vitalperiodic union all select patientunitstayid from
            @stg_eicu_vitalaperiodic) as readings
        must:
          the pressure is in range: mean_pressure is not null and mean_pressure between 20 and 250
    data_tests: [checks]
