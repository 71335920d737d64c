models:
  - name: stg_icustays
    description: The columns of icustays that concepts use.
    config:
      meta:
        grain: ICU stay
        key: [stay_id]
        should:
          the stay has an entry time: intime is not null
          the stay ends after it starts: outtime >= intime
    data_tests: [guarantees, expectations]
