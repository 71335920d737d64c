models:
  - name: kdigo_dialysis
    description: >-
      The times of the dialysis that KDIGO stages: those of acute_dialysis or, under `aki_dialysis=continuous`, of
      continuous therapy in any patient.
    config:
      meta:
        grain: ICU stay and time
        options: [aki_dialysis]
        key: [stay_id, charttime]
        nullable_key: [charttime]
        row_count:
          one_row_per: >-
            (select stay_id, charttime from @acute_dialysis where $aki_dialysis = 'any_acute' union all select stay_id,
            charttime from @crrt where crrt_mode is not null and $aki_dialysis = 'continuous') as times
    data_tests: [checks]
    columns:
      - {name: stay_id, description: The ICU stay.}
      - {name: charttime, description: A time at which dialysis was recorded or running.}
