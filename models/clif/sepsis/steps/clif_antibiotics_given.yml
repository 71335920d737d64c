models:
  - name: clif_antibiotics_given
    description: Each dose of a systemic antibiotic that was given. `is_parenteral` is NULL where its route is unknown.
    config:
      meta:
        grain: hospitalization, drug and time
        options: [antibiotic_antifungals]
        key: [hadm_id, antibiotic, given_at]
        row_count:
          at_most: "@stg_clif_medication_admin_intermittent"
    data_tests: [checks]
