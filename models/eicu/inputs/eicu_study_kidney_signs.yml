models:
  - name: eicu_study_kidney_signs
    description: The creatinines, urine stages and dialysis that episodes of kidney injury are drawn from.
    config:
      meta:
        grain: sign at a time
        key: []
        no_key: Two stays of one admission can each have a sign at one time.
    data_tests: [checks]
