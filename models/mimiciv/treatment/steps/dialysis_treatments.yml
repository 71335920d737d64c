models:
  - name: dialysis_treatments
    description: Each sign of a dialysis treatment, or of chronic dialysis.
    config:
      meta:
        grain: ICU stay, therapy and interval
        key: [stay_id, therapy, starttime, endtime]
        nullable_key: [stay_id, starttime, endtime]
        must:
          no treatment ends before it starts: endtime >= starttime
    data_tests: [checks]
