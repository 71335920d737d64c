models:
  - name: clif_study_infusions
    description: >-
      Each vasoactive infusion at one rate, as it seemed from the rows and weights that were charted by then.
    config:
      meta:
        grain: infusion at one rate
        options: [clif_unstopped_hours]
        key: []
        no_key: Two orders of a drug can start at one time.
    data_tests: [checks]
