models:
  - name: study_profiles
    description: Every ICU stay, with who its patient is, how long they were followed, and its place in their life.
    config:
      meta:
        grain: ICU stay
        key: [stay_id]
        row_count:
          one_row_per: "@stg_icustays"
    data_tests: [checks]
    columns:
      - {name: stay_id, description: "The ICU stay."}
      - {name: height, description: "A plausible height; NULL without one.", config: {meta: {unit: cm}}}
      - {name: race, description: "As the database records it."}
      - {name: unit, description: "The stay's first unit, as the database names it."}
      - {name: insurance, description: "As the database records it."}
      - {name: marital_status, description: "As the database records it."}
      - {name: stay_type, description: "How the stay began, as the database records it."}
      - {name: days_to_death, description: "From ICU entry; NULL if no death is known.", config: {meta: {unit: d}}}
      - {name: follow_up_days, description: "For how long after ICU entry a death would be known; NULL if the outcome is unknown.", config: {meta: {unit: d}}}
      - {name: calendar_id, description: "The stays whose times can be compared: the patient's, or the admission's in a database without dates."}
      - {name: entry_time, description: "ICU entry on that calendar."}
      - {name: birth_time, description: "Birth on that calendar, as near as the age gives it."}
      - {name: death_time, description: "Death on that calendar. Where only its date is known, the last second of that day."}
