models:
  - name: elixhauser
    description: The Elixhauser conditions.
    config:
      tags: [extension]
      meta:
        grain: hospital admission
        options: [elixhauser_exclude_primary, elixhauser_hierarchy]
        key: [hadm_id]
        row_count:
          one_row_per: >-
            @stg_admissions
    data_tests: [guarantees]
