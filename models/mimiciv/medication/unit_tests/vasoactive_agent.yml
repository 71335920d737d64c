unit_tests:
  - name: vasoactive_agent_cuts_at_every_start_and_end
    model: vasoactive_agent
    overrides: {vars: {definitions: m4bench}}
    given:
      - input: ref('vasoactive_infusions')
        rows:
          # Stay 1: equal rates are not joined, and a pause is kept.
          - {stay_id: 1, drug: norepinephrine, vaso_rate: 1, starttime: "2150-01-01 01:00:00", endtime: "2150-01-01 02:00:00"}
          - {stay_id: 1, drug: norepinephrine, vaso_rate: 1, starttime: "2150-01-01 02:00:00", endtime: "2150-01-01 03:00:00"}
          - {stay_id: 1, drug: norepinephrine, vaso_rate: 2, starttime: "2150-01-01 04:00:00", endtime: "2150-01-01 05:00:00"}
          # Stay 2: two infusions of each of two drugs give four rows.
          - {stay_id: 2, drug: norepinephrine, vaso_rate: 1, starttime: "2150-01-01 01:00:00", endtime: "2150-01-01 02:00:00"}
          - {stay_id: 2, drug: norepinephrine, vaso_rate: 2, starttime: "2150-01-01 01:00:00", endtime: "2150-01-01 02:00:00"}
          # Stay 3: rows of no length and of negative length cut this one, but cover nothing.
          - {stay_id: 3, drug: norepinephrine, vaso_rate: 1, starttime: "2150-01-01 01:00:00", endtime: "2150-01-01 05:00:00"}
          - {stay_id: 2, drug: vasopressin, vaso_rate: 3, starttime: "2150-01-01 01:00:00", endtime: "2150-01-01 02:00:00"}
          - {stay_id: 2, drug: vasopressin, vaso_rate: 3, starttime: "2150-01-01 01:00:00", endtime: "2150-01-01 02:00:00"}
          - {stay_id: 3, drug: vasopressin, vaso_rate: 3, starttime: "2150-01-01 02:00:00", endtime: "2150-01-01 02:00:00"}
          - {stay_id: 3, drug: vasopressin, vaso_rate: 3, starttime: "2150-01-01 04:00:00", endtime: "2150-01-01 03:00:00"}
          # Stay 4: a row without a rate still makes a segment.
          - {stay_id: 4, drug: milrinone, starttime: "2150-01-01 01:00:00", endtime: "2150-01-01 02:00:00"}
    expect:
      format: csv
      rows: |
        stay_id,starttime,endtime,norepinephrine,vasopressin
        1,2150-01-01 01:00:00,2150-01-01 02:00:00,1,
        1,2150-01-01 02:00:00,2150-01-01 03:00:00,1,
        1,2150-01-01 03:00:00,2150-01-01 04:00:00,,
        1,2150-01-01 04:00:00,2150-01-01 05:00:00,2,
        2,2150-01-01 01:00:00,2150-01-01 02:00:00,1,3
        2,2150-01-01 01:00:00,2150-01-01 02:00:00,1,3
        2,2150-01-01 01:00:00,2150-01-01 02:00:00,2,3
        2,2150-01-01 01:00:00,2150-01-01 02:00:00,2,3
        3,2150-01-01 01:00:00,2150-01-01 02:00:00,1,
        3,2150-01-01 02:00:00,2150-01-01 03:00:00,1,
        3,2150-01-01 03:00:00,2150-01-01 04:00:00,1,
        3,2150-01-01 04:00:00,2150-01-01 05:00:00,1,
        4,2150-01-01 01:00:00,2150-01-01 02:00:00,,
