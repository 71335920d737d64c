models:
  - name: sofa2_brain
    description: The lowest GCS of each day of SOFA-2, as before sedation, and whether delirium was treated.
    config:
      meta:
        grain: ICU stay and day with data
        options: [sofa2_delirium_needs_screen, sofa2_sedation_washout_hours]
        key: [stay_id, icu_day]
        row_count:
          at_most: "@icu_days"
        stated:
          induction_hours: sedation.run_start - interval '<n>' hour
          positive_screen: measure = 'delirium_screen' and value = <text>
    data_tests: [checks]
