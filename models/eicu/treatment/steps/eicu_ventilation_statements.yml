models:
  - name: eicu_ventilation_statements
    description: Each care plan, device, setting, treatment and airway that shows a class of respiratory support.
    config:
      meta:
        grain: statement and class
        key: []
        no_key: Several settings or devices can show one class at one time.
        row_count:
          at_least: "@stg_eicu_careplangeneral where cplitemvalue like 'Ventilated -%'"
        must:
          the class has a rank: priority is not null
    data_tests: [checks]
