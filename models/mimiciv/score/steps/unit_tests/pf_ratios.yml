unit_tests:
  # Stays 1 and 2 have gases a minute outside each end of an episode, and on it. Only stay 1 is ventilated, across
  # midnight. Stay 4 has the same around an episode that starts at midnight.
  - name: pf_ratios_are_ventilated_within_an_invasive_episode
    model: pf_ratios
    given:
      - {input: ref('oximetry'), rows: []}
      - input: ref('invasive_ventilation')
        rows:
          - {stay_id: 1, starttime: "2150-01-01 22:00:00", endtime: "2150-01-02 02:00:00"}
          - {stay_id: 4, starttime: "2000-01-01 00:00:00", endtime: "2000-01-01 01:00:00"}
      - input: ref('arterial_pf_ratios')
        format: csv
        rows: |
          stay_id,charttime,pao2fio2ratio
          1,2150-01-01 21:59:00,101
          1,2150-01-01 22:00:00,102
          1,2150-01-02 02:00:00,103
          1,2150-01-02 02:01:00,104
          2,2150-01-01 21:59:00,101
          2,2150-01-01 22:00:00,102
          2,2150-01-02 02:00:00,103
          2,2150-01-02 02:01:00,104
          4,1999-12-31 23:59:00,101
          4,2000-01-01 00:00:00,102
          4,2000-01-01 01:00:00,103
          4,2000-01-01 01:01:00,104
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
        4,101,false
        4,102,true
        4,103,true
        4,104,false
