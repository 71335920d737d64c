models:
  - name: clif_blood_cultures
    description: Each local date on which a patient had a blood culture.
    config:
      meta:
        grain: patient and date
        options: [clif_timezone]
        key: [subject_id, calendar_day]
        row_count:
          at_most: "@clif_cultures"
    data_tests: [checks]
