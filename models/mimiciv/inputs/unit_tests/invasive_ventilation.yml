unit_tests:
  - name: invasive_ventilation_is_not_a_mask
    model: invasive_ventilation
    given:
      - input: ref('ventilation')
        rows:
          - {stay_id: 1, ventilation_status: InvasiveVent}
          - {stay_id: 2, ventilation_status: NonInvasiveVent}
    expect:
      rows:
        - {stay_id: 1}
