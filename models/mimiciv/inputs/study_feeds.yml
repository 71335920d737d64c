models:
  - name: study_feeds
    description: Every ICU stay, with what its hospital records at all. These flags count as known at entry.
    config:
      meta:
        grain: ICU stay
        key: [stay_id]
        row_count:
          one_row_per: "@stays"
    data_tests: [checks]
    columns:
      - {name: stay_id, description: "The ICU stay."}
      - {name: hospital_charts_infusions, description: "1 if any stay of the hospital has an infusion, else 0."}
      - {name: hospital_charts_nursing, description: "1 if any stay of the hospital has nurses' charting that the concepts read, else 0."}
      - {name: hospital_charts_urine, description: "1 if any stay of the hospital has a urine entry, else 0."}
      - {name: hospital_charts_medications, description: "1 if any stay of the hospital has a medication order, else 0."}
      - {name: hospital_charts_ventilation, description: "1 if any stay of the hospital has a record that can show ventilation, else 0."}
      - {name: hospital_reports_cultures, description: "1 if any stay of the hospital has a culture in the laboratory's table, else 0."}
      - {name: hospital_charts_sepsis, description: "1 if the hospital records all that a suspicion of infection needs, else 0."}
