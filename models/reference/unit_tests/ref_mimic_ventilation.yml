unit_tests:
  - name: ref_mimic_ventilation_numbers_episodes_by_start
    model: ref_mimic_ventilation
    given:
      - input: ref('m4bench_ventilation')
        rows:
          - {stay_id: 1, starttime: "2150-01-02 00:00:00", ventilation_status: HFNC}
          - {stay_id: 1, starttime: "2150-01-01 00:00:00", ventilation_status: InvasiveVent}
          - {stay_id: 2, starttime: "2150-01-03 00:00:00", ventilation_status: None}
    expect:
      rows:
        - {stay_id: 1, ventilation_seq: 1, ventilation_status: InvasiveVent}
        - {stay_id: 1, ventilation_seq: 2, ventilation_status: HFNC}
        - {stay_id: 2, ventilation_seq: 1, ventilation_status: None}
