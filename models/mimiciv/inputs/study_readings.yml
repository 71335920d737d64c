models:
  - name: study_readings
    description: >-
      Each reading of a variable of the seed `variables`, in its unit, before limits are applied and repeats merged. It
      leaves out what the study tables derive: respiratory support, PaO2/FiO2 and absolute cell counts. A laboratory
      result has a row for each stay in whose span it lies. No row may depend on anything that was recorded after it.
    config:
      meta:
        grain: reading and ICU stay
        key: []
        no_key: A value can be charted twice, or under two items.
        must:
          a reading has its times, and is not known before it is charted: charttime is not null and charttime <= recorded_at
          the origin is known: origin in ('lab', 'chart', 'monitor')
    data_tests: [checks]
    columns:
      - {name: stay_id, description: "The ICU stay."}
      - {name: variable, description: "What was measured."}
      - {name: charttime, description: "The time that the reading is of."}
      - {name: recorded_at, description: "The time from which it could be seen."}
      - {name: value, description: "The value, in the variable's unit; NULL if the row gives none, so that it is counted as rejected."}
      - {name: comparator, description: "`<`, `<=`, `>` or `>=` if the value is the limit of the assay."}
      - {name: origin, description: "`lab`, `chart` or `monitor`."}
      - {name: priority, description: "Of readings with the same times, those with the lowest count."}
