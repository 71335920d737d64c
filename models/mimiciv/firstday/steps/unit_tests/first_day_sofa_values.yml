unit_tests:
  - name: first_day_sofa_values_window_gases_and_infusions
    model: first_day_sofa_values
    overrides: {vars: {definitions: m4bench}}
    given:
      - input: ref('first_days')
        rows:
          - {stay_id: 1, window_start: "2150-01-01 06:00:00", window_end: "2150-01-02 12:00:00"}
          - {stay_id: 2, window_start: "2150-01-01 06:00:00", window_end: "2150-01-02 12:00:00"}
      - input: ref('pf_ratios')
        rows:
          # A minute outside each end of the window, and on it.
          - {stay_id: 1, charttime: "2150-01-01 05:59:00", pao2fio2ratio: 50, is_ventilated: true}
          - {stay_id: 1, charttime: "2150-01-01 06:00:00", pao2fio2ratio: 150, is_ventilated: true}
          - {stay_id: 1, charttime: "2150-01-01 07:00:00", pao2fio2ratio: 160, is_ventilated: true}
          - {stay_id: 1, charttime: "2150-01-01 08:00:00", pao2fio2ratio: 260, is_ventilated: false}
          - {stay_id: 1, charttime: "2150-01-02 12:00:00", pao2fio2ratio: 250, is_ventilated: false}
          - {stay_id: 1, charttime: "2150-01-02 12:01:00", pao2fio2ratio: 60, is_ventilated: false}
      - input: ref('sofa_infusions')
        rows:
          # Only the start matters: an infusion that runs into the window is missed.
          - {stay_id: 1, drug: dopamine, starttime: "2150-01-01 05:59:00", endtime: "2150-01-01 18:00:00", vaso_rate: 20}
          - {stay_id: 1, drug: dopamine, starttime: "2150-01-01 06:00:00", endtime: "2150-01-01 06:01:00", vaso_rate: 4}
          - {stay_id: 1, drug: dopamine, starttime: "2150-01-01 07:00:00", endtime: "2150-01-01 08:00:00", vaso_rate: 2}
          - {stay_id: 2, drug: dopamine, starttime: "2150-01-02 12:00:00", endtime: "2150-01-02 18:00:00", vaso_rate: 6}
          - {stay_id: 2, drug: dopamine, starttime: "2150-01-02 12:01:00", endtime: "2150-01-02 18:00:00", vaso_rate: 20}
      - {input: ref('first_day_sofa_measurements'), rows: []}
    expect:
      rows:
        - {stay_id: 1, ventilated_pf_ratio: 150, unventilated_pf_ratio: 250, dopamine: 4}
        - {stay_id: 2, ventilated_pf_ratio: null, unventilated_pf_ratio: null, dopamine: 6}
