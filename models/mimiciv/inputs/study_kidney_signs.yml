models:
  - name: study_kidney_signs
    description: >-
      What episodes of kidney injury are drawn from, on the ward too: each valid creatinine from a year before the
      admission, each KDIGO stage by urine, and each time of acute dialysis. A timeline has one creatinine at a time.
    config:
      meta:
        grain: sign at a time
        key: []
        no_key: Two stays of one admission can each have a sign at one time.
        must:
          the criterion is known: criterion in ('creatinine', 'urine', 'dialysis')
          only dialysis has no reading: (reading is null) = (criterion = 'dialysis')
        stated:
          days_before: results.charttime >= admissions.admittime - interval '<n>' day
    data_tests: [checks]
    columns:
      - {name: timeline_id, description: "The timeline, as in study_times."}
      - {name: charttime, description: "The time of the sign."}
      - {name: criterion, description: "`creatinine`, `urine` or `dialysis`."}
      - {name: reading, description: "The creatinine in mg/dL, or the stage by urine from 0 to 3; NULL for dialysis."}
