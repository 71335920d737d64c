models:
  - name: eicu_mean_pressures
    description: Mean arterial pressure from nurses, or from the monitors in an hour in which nurses charted none.
    config:
      meta:
        grain: unit stay and time
        key: [stay_id, charttime]
        row_count:
          at_most: >-
            (select patientunitstayid from @stg_eicu_nursecharting union all select patientunitstayid from
            @stg_eicu_vitalperiodic union all select patientunitstayid from @stg_eicu_vitalaperiodic) as readings
        must:
          the pressure is in range: mean_pressure is not null and mean_pressure between 1 and 250
    data_tests: [checks]
