models:
  - name: clif_single_doses
    description: >-
      Each row of clif_medication_admin_intermittent whose drug is in the seed drugs, and why it is left out if it is.
    config:
      meta:
        grain: charted row
        key: []
        no_key: Two orders can give the same dose at one time.
        row_count:
          at_most: "@stg_clif_medication_admin_intermittent"
    data_tests: [checks]
