models:
  - name: clif_study_kidney_signs
    description: The creatinines, urine stages and dialysis that episodes of kidney injury are drawn from.
    config:
      meta:
        grain: sign at a time
        key: [timeline_id, charttime, criterion]
    data_tests: [checks]
