models:
  - name: eicu_code_lists
    description: The ICD codes in each different text of `icd9code`, each with its version and without its dot.
    config:
      meta:
        grain: list and ICD code
        key: [icd9code, icd_version, icd_code, is_procedure]
        row_count:
          at_least: >-
            (select distinct icd9code from @stg_eicu_diagnosis where replace(replace(icd9code, ' ', ''), ',', '') <> '')
            as coded
    data_tests: [checks]
