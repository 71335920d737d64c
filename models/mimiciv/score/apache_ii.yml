models:
  - name: apache_ii
    description: APACHE II.
    config:
      tags: [extension]
      meta:
        grain: ICU stay
        options: [apache_renal_failure]
        key: [stay_id]
        row_count:
          one_row_per: >-
            @stg_icustays
    data_tests: [guarantees]
