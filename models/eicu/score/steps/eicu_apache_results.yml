models:
  - name: eicu_apache_results
    description: Each of APACHE's recorded scores and predictions, with why it is rejected if it is.
    config:
      meta:
        grain: recorded result and measure
        options: [apache_version]
        key: []
        no_key: A stay may have several results.
        must:
          what is rejected has no value: rejection is null or value is null
    data_tests: [checks]
