unit_tests:
  - name: first_day_gcs_takes_the_latest_of_the_lowest
    model: first_day_gcs
    overrides: {vars: {definitions: m4bench}}
    given:
      - input: ref('first_days')
        rows:
          - {subject_id: 1, stay_id: 1, window_start: "2150-01-01 06:00:00", window_end: "2150-01-02 12:00:00"}
          - {subject_id: 1, stay_id: 2, window_start: "2150-01-01 06:00:00", window_end: "2150-01-02 12:00:00"}
          - {subject_id: 1, stay_id: 3, window_start: "2150-01-01 06:00:00", window_end: "2150-01-02 12:00:00"}
          - {subject_id: 1, stay_id: 4, window_start: "2150-01-01 06:00:00", window_end: "2150-01-02 12:00:00"}
      - input: ref('gcs')
        rows:
          # Stays 1 and 2: a minute outside each end of the window, and on it.
          - {stay_id: 1, charttime: "2150-01-01 05:59:00", gcs: 3, gcs_motor: 1}
          - {stay_id: 1, charttime: "2150-01-01 06:00:00", gcs: 8, gcs_motor: 4}
          - {stay_id: 2, charttime: "2150-01-02 12:00:00", gcs: 9, gcs_motor: 5}
          - {stay_id: 2, charttime: "2150-01-02 12:01:00", gcs: 3, gcs_motor: 1}
          # Stay 3: the later of two equal totals gives the components. Stay 4 has no assessment.
          - {stay_id: 3, charttime: "2150-01-01 13:00:00", gcs: 7, gcs_motor: 2}
          - {stay_id: 3, charttime: "2150-01-01 14:00:00", gcs: 7, gcs_motor: 4}
          - {stay_id: 3, charttime: "2150-01-01 15:00:00", gcs: 10, gcs_motor: 1}
    expect:
      rows:
        - {stay_id: 1, gcs_min: 8, gcs_motor: 4}
        - {stay_id: 2, gcs_min: 9, gcs_motor: 5}
        - {stay_id: 3, gcs_min: 7, gcs_motor: 4}
        - {stay_id: 4, gcs_min: null, gcs_motor: null}
