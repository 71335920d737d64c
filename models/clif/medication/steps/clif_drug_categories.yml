models:
  - name: clif_drug_categories
    description: >-
      The categories of the vasoactive drugs of the seed dose_limits, and of the drugs of study.drugs.
    config:
      meta:
        grain: category of drug
        key: [med_category]
        row_count:
          at_least: "@dose_limits"
    data_tests: [checks]
