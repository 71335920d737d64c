models:
  - name: clif_infusion_entries
    description: >-
      Each row of clif_medication_admin_continuous whose drug is read, with its order and its `state`. One with a
      `rejection` is no part of any infusion.
    config:
      meta:
        grain: charted row
        key: []
        no_key: Rows can repeat.
        row_count:
          at_most: "@stg_clif_medication_admin_continuous"
    data_tests: [checks]
