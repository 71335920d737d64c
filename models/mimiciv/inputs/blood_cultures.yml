models:
  - name: blood_cultures
    description: Each date on which a patient had a blood culture.
    config:
      meta:
        grain: patient and date
        key: [subject_id, calendar_day]
        row_count:
          at_most: "@stg_microbiologyevents"
        stated:
          specimens: spec_itemid in (<list>)
    data_tests: [checks]
    columns:
      - {name: subject_id, description: The patient.}
      - {name: calendar_day, description: "The date. As `day_of` numbers it."}
