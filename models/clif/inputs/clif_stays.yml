models:
  - name: clif_stays
    description: Each ICU stay, numbered by hospitalization and entry time, with its first unit and that unit's hospital.
    config:
      meta:
        grain: ICU stay
        options: [clif_bridge_procedures]
        key: [stay_id]
        row_count:
          at_most: "@clif_locations where location_category = 'icu'"
        must:
          the stay does not end before it starts: outtime >= intime
    data_tests: [checks]
