models:
  - name: eicu_dialysis_signs
    description: Each time with a sign of dialysis in the treatment list or the fluid chart, and when it was recorded.
    config:
      meta:
        grain: unit stay and time
        key: [stay_id, charttime]
        nullable_key: [charttime]
        row_count:
          at_most: >-
            (select patientunitstayid from @stg_eicu_treatment union all select patientunitstayid from
            @stg_eicu_intakeoutput) as charted
    data_tests: [checks]
