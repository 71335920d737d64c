unit_tests:
  - name: first_day_vitalsign_matches_by_stay_within_the_window
    model: first_day_vitalsign
    given:
      - input: ref('first_days')
        rows:
          - {subject_id: 1, stay_id: 1, window_start: "2150-01-01 06:00:00", window_end: "2150-01-02 12:00:00"}
          - {subject_id: 1, stay_id: 2, window_start: "2150-01-01 06:00:00", window_end: "2150-01-02 12:00:00"}
      - input: ref('vitalsign')
        rows:
          # A minute outside each end of the window, and on it. A row without a heart rate does not dilute the mean.
          - {subject_id: 1, stay_id: 1, charttime: "2150-01-01 05:59:00", heart_rate: 40}
          - {subject_id: 1, stay_id: 1, charttime: "2150-01-01 06:00:00", heart_rate: 60}
          - {subject_id: 1, stay_id: 1, charttime: "2150-01-01 18:00:00", sbp: 120}
          - {subject_id: 1, stay_id: 1, charttime: "2150-01-02 12:00:00", heart_rate: 91}
          - {subject_id: 1, stay_id: 1, charttime: "2150-01-02 12:01:00", heart_rate: 150}
    expect:
      rows:
        - {stay_id: 1, heart_rate_min: 60, heart_rate_max: 91, heart_rate_mean: 75.5}
        - {stay_id: 2, heart_rate_min: null, heart_rate_max: null, heart_rate_mean: null}
