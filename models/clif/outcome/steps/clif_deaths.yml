models:
  - name: clif_deaths
    description: Each patient who is known to have died, with when, and the hospitalization that ended in it.
    config:
      meta:
        grain: patient
        key: [subject_id]
    data_tests: [checks]
