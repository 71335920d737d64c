models:
  - name: stg_poe
    description: The orders of a code status.
    config:
      meta:
        grain: order
        key: [poe_id]
        should:
          ordertime has kept its century: ordertime >= timestamp '2080-01-01'
    data_tests:
      - checks
      - relationships:
          name: stg_poe_belongs_to_stg_patients
          arguments: {column_name: subject_id, to: ref('stg_patients'), field: subject_id}
          config: {severity: warn}
