models:
  - name: clif_study_drugs_given
    description: >-
      Each intermittent dose and each rate of a continuous drug, and those that are left out.
    config:
      meta:
        grain: charted row
        key: []
        no_key: Two orders can give the same dose at one time.
        row_count:
          equals: >-
            (select drug from @clif_single_doses union all select drug from @clif_infusion_entries where at_most is null)
            as charted
    data_tests: [checks]
