models:
  - name: sofa2_cardiovascular
    description: >-
      The highest doses and lowest mean pressure of each day of SOFA-2, and whether there was mechanical support.
    config:
      meta:
        grain: ICU stay and day
        key: [stay_id, icu_day]
        row_count:
          one_row_per: "@icu_days"
        stated:
          dose_drugs: sustained.drug in (<list>) as is_in_dose
          circuits: chart.measure = 'ecmo_circuit' and chart.value in (<list>)
    data_tests: [checks]
