models:
  - name: esofa_days
    description: >-
      New vasopressors and ventilation, and the range of four laboratory results, on each date of an admission.
    config:
      meta:
        grain: admission and date
        key: [hadm_id, calendar_day]
        stated:
          vasopressors: treatment in (<list>)
    data_tests: [checks]
