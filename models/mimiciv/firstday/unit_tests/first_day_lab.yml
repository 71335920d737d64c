unit_tests:
  - name: first_day_lab_matches_by_patient_within_the_window
    model: first_day_lab
    given:
      - input: ref('first_days')
        rows:
          # Two stays of one patient share the results that lie in both windows.
          - {subject_id: 1, hadm_id: 1, stay_id: 1, window_start: "2150-01-01 06:00:00", window_end: "2150-01-02 12:00:00"}
          - {subject_id: 1, hadm_id: 2, stay_id: 2, window_start: "2150-01-02 06:00:00", window_end: "2150-01-03 12:00:00"}
          - {subject_id: 2, hadm_id: 3, stay_id: 3, window_start: "2150-01-01 06:00:00", window_end: "2150-01-02 12:00:00"}
      - input: ref('chemistry')
        rows:
          # A minute outside each end of the first stay's window, and on it.
          - {subject_id: 1, charttime: "2150-01-01 05:59:00", creatinine: 1}
          - {subject_id: 1, charttime: "2150-01-01 06:00:00", creatinine: 2}
          - {subject_id: 1, charttime: "2150-01-02 12:00:00", creatinine: 3}
          - {subject_id: 1, charttime: "2150-01-02 12:01:00", creatinine: 4}
      - input: ref('complete_blood_count')
        rows:
          # One panel does not need another.
          - {subject_id: 2, charttime: "2150-01-01 12:00:00", platelet: 90}
      - {input: ref('blood_differential'), rows: []}
      - {input: ref('coagulation'), rows: []}
      - {input: ref('enzyme'), rows: []}
    expect:
      rows:
        - {stay_id: 1, creatinine_min: 2, creatinine_max: 3, platelets_min: null}
        - {stay_id: 2, creatinine_min: 3, creatinine_max: 4, platelets_min: null}
        - {stay_id: 3, creatinine_min: null, creatinine_max: null, platelets_min: 90}
