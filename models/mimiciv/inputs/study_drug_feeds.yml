models:
  - name: study_drug_feeds
    description: Every ICU stay, with how its drugs are recorded.
    config:
      meta:
        grain: ICU stay
        key: [stay_id]
        row_count:
          one_row_per: "@stays"
    data_tests: [checks]
    columns:
      - {name: stay_id, description: "The ICU stay."}
      - {name: doses_charted, description: "1 if single doses are charted in the ICU, so that orders are not needed, else 0."}
      - {name: ward_doses_charted, description: "1 if single doses are charted anywhere in the admission, so that orders count only in the ICU, else 0."}
      - {name: hospital_charts_blood, description: "1 if any stay of the hospital has a blood product, else 0."}
