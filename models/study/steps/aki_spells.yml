models:
  - name: aki_spells
    description: Each sign of kidney injury, until it was seen to have passed.
    config:
      meta:
        grain: sign of injury
        options: [aki_high_creatinine_needs, threshold_arithmetic]
        key: []
        no_key: Two stays of one admission can each have a sign at one time.
        stated:
          furthest_days: charttime between admittime - interval '<n>' day
          hours_before_admission: timelines.admittime - interval '<n>' hour as is_in_admission
    data_tests: [guarantees]
