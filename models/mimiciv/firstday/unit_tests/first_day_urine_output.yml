unit_tests:
  - name: first_day_urine_output_does_not_look_back
    model: first_day_urine_output
    given:
      - input: ref('first_days')
        rows:
          - {subject_id: 1, stay_id: 1, intime: "2150-01-01 12:00:00", window_end: "2150-01-02 12:00:00"}
          - {subject_id: 1, stay_id: 2, intime: "2150-01-01 12:00:00", window_end: "2150-01-02 12:00:00"}
      - input: ref('urine_output')
        rows:
          # A minute outside each end of the day, and on it. Irrigant is subtracted.
          - {stay_id: 1, charttime: "2150-01-01 11:59:00", urineoutput: 1}
          - {stay_id: 1, charttime: "2150-01-01 12:00:00", urineoutput: 20}
          - {stay_id: 1, charttime: "2150-01-01 18:00:00", urineoutput: -50}
          - {stay_id: 1, charttime: "2150-01-02 12:00:00", urineoutput: 300}
          - {stay_id: 1, charttime: "2150-01-02 12:01:00", urineoutput: 4000}
    expect:
      rows:
        - {stay_id: 1, urineoutput: 270}
        - {stay_id: 2, urineoutput: null}
