models:
  - name: follow_up
    description: The dates, on the hospital's calendar, by which each stay's survival is counted.
    config:
      meta:
        grain: ICU stay
        key: [stay_id]
        row_count:
          one_row_per: "@stg_icustays"
        must:
          the flag is known: is_followed is not null
    data_tests: [checks]
    columns:
      - {name: stay_id, description: The ICU stay.}
      - {name: entry_date, description: The date of ICU entry.}
      - {name: admission_date, description: The date of admission to hospital.}
      - {name: death_date, description: NULL if no death is known.}
      - {name: is_followed, description: "Whether a death within a year would be known, also after discharge."}
