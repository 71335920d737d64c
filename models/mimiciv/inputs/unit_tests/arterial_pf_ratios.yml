unit_tests:
  - name: arterial_pf_ratios_are_ventilated_within_an_invasive_episode
    model: arterial_pf_ratios
    given:
      - input: ref('stg_icustays')
        rows:
          - {subject_id: 1, stay_id: 1, intime: "2150-01-01 12:00:00"}
          - {subject_id: 1, stay_id: 2, intime: "2150-01-01 12:00:00"}
      - input: ref('ventilation')
        rows:
          # Only stay 1 is ventilated, across midnight. A mask does not count.
          - {stay_id: 1, starttime: "2150-01-01 22:00:00", endtime: "2150-01-02 02:00:00", ventilation_status: InvasiveVent}
          - {stay_id: 2, starttime: "2150-01-01 22:00:00", endtime: "2150-01-02 02:00:00", ventilation_status: NonInvasiveVent}
      - input: ref('bg')
        rows:
          # A minute outside each end of the episode, and on it.
          - {subject_id: 1, charttime: "2150-01-01 21:59:00", specimen: ART., pao2fio2ratio: 101}
          - {subject_id: 1, charttime: "2150-01-01 22:00:00", specimen: ART., pao2fio2ratio: 102}
          - {subject_id: 1, charttime: "2150-01-02 02:00:00", specimen: ART., pao2fio2ratio: 103}
          - {subject_id: 1, charttime: "2150-01-02 02:01:00", specimen: ART., pao2fio2ratio: 104}
          # Venous and unlabelled gases give no row.
          - {subject_id: 1, charttime: "2150-01-01 23:00:00", specimen: VEN., pao2fio2ratio: 105}
          - {subject_id: 1, charttime: "2150-01-01 23:00:00", pao2fio2ratio: 106}
    expect:
      format: csv
      rows: |
        stay_id,pao2fio2ratio,is_ventilated
        1,101,false
        1,102,true
        1,103,true
        1,104,false
        2,101,false
        2,102,false
        2,103,false
        2,104,false
