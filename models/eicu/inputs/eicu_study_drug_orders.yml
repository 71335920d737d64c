models:
  - name: eicu_study_drug_orders
    description: Each order of a drug, and those that are left out.
    config:
      meta:
        grain: order and drug
        key: []
        no_key: Two orders can be alike in all that is read of them.
        must_here:
          an order is filed under a stay: filed_under is not null
    data_tests: [checks]
