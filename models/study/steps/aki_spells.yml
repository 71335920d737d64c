models:
  - name: aki_spells
    description: Each sign of kidney injury, until it was seen to have passed.
    config:
      meta:
        grain: sign of injury
        options: [aki_high_creatinine_needs, threshold_arithmetic]
        key: []
        no_key: Two stays of one admission can each have a sign at one time.
        row_count:
          equals: "@aki_signs where stage > 0"
        stated:
          hours_off_dialysis: then charttime + interval '<n>' hour else charttime end as counts_from
          creatinine_off_dialysis: stage = 0 and creat < <n>)
    data_tests: [checks]
