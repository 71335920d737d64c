models:
  - name: clif_dose_units
    description: >-
      Each unit of the two medication tables that can be read, with its factor to mcg, units or mL, per kg and per
      hour.
    config:
      meta:
        grain: spelling of a unit
        key: [med_dose_unit]
        must:
          the factor is positive: factor > 0
    data_tests: [checks]
