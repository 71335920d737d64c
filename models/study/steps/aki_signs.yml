models:
  - name: aki_signs
    description: The KDIGO stage of each creatinine, urine volume and time of dialysis of an admission.
    config:
      meta:
        grain: sign at a time
        options: [aki_high_creatinine_needs, threshold_arithmetic]
        key: []
        no_key: Two stays of one admission can each have a sign at one time.
        must:
          every sign has a stage: stage is not null and stage between 0 and 3
        stated:
          nearest_days: day and admittime - interval '<n>' day
          furthest_days: charttime between admittime - interval '<n>' day
          hours_before_admission: timelines.admittime - interval '<n>' hour as is_in_admission
    data_tests: [checks]
