unit_tests:
  - name: first_day_sofa_inputs_windows_gases_and_infusions
    model: first_day_sofa_inputs
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('estimated_pf_ratios'), rows: []}
      - input: ref('stg_icustays')
        rows:
          - {subject_id: 1, stay_id: 1, intime: "2150-01-01 12:00:00"}
          - {subject_id: 1, stay_id: 2, intime: "2150-01-01 12:00:00"}
      - input: ref('arterial_pf_ratios')
        rows:
          # A minute outside each end of the window, and on it.
          - {stay_id: 1, charttime: "2150-01-01 05:59:00", pao2fio2ratio: 50, is_ventilated: true}
          - {stay_id: 1, charttime: "2150-01-01 06:00:00", pao2fio2ratio: 150, is_ventilated: true}
          - {stay_id: 1, charttime: "2150-01-01 07:00:00", pao2fio2ratio: 160, is_ventilated: true}
          - {stay_id: 1, charttime: "2150-01-01 08:00:00", pao2fio2ratio: 260, is_ventilated: false}
          - {stay_id: 1, charttime: "2150-01-02 12:00:00", pao2fio2ratio: 250, is_ventilated: false}
          - {stay_id: 1, charttime: "2150-01-02 12:01:00", pao2fio2ratio: 60, is_ventilated: false}
      - input: ref('dopamine')
        rows:
          # Only the start matters: an infusion that runs into the window is missed.
          - {stay_id: 1, starttime: "2150-01-01 05:59:00", endtime: "2150-01-01 18:00:00", vaso_rate: 20}
          - {stay_id: 1, starttime: "2150-01-01 06:00:00", endtime: "2150-01-01 06:01:00", vaso_rate: 4}
          - {stay_id: 1, starttime: "2150-01-01 07:00:00", endtime: "2150-01-01 08:00:00", vaso_rate: 2}
          - {stay_id: 2, starttime: "2150-01-02 12:00:00", endtime: "2150-01-02 18:00:00", vaso_rate: 6}
          - {stay_id: 2, starttime: "2150-01-02 12:01:00", endtime: "2150-01-02 18:00:00", vaso_rate: 20}
      - {input: ref('epinephrine'), rows: []}
      - {input: ref('norepinephrine'), rows: []}
      - {input: ref('dobutamine'), rows: []}
      - {input: ref('first_day_lab'), rows: []}
      - {input: ref('first_day_vitalsign'), rows: []}
      - {input: ref('first_day_gcs'), rows: []}
      - {input: ref('first_day_urine_output'), rows: []}
    expect:
      rows:
        - {stay_id: 1, ventilated_pf_ratio: 150, unventilated_pf_ratio: 250, dopamine: 4}
        - {stay_id: 2, ventilated_pf_ratio: null, unventilated_pf_ratio: null, dopamine: 6}
