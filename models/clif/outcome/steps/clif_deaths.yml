models:
  - name: clif_deaths
    description: Each patient who is known to have died, with when, and the hospitalization that ended in it.
    config:
      meta:
        grain: patient
        options: [clif_timezone]
        key: [subject_id]
        row_count:
          at_most: "@clif_patients"
    data_tests: [checks]
