unit_tests:
  - name: culture_candidates_lie_from_72_hours_before_to_24_after
    model: culture_candidates
    overrides: {vars: {definitions: m4bench}}
    given:
      - input: ref('antibiotic_orders')
        rows:
          # An order without a start pairs with nothing, and nor does another patient's.
          - {subject_id: 1, ab_id: 1, antibiotic_time: "2150-01-05 12:00:00"}
          - {subject_id: 1, ab_id: 2}
          - {subject_id: 2, ab_id: 1, antibiotic_time: "2150-01-05 12:00:00"}
      # Cultures 1 to 7 are timed: around 72 hours before, the order itself, and 24 hours after.
      # The rest have only a date: 4 and 3 days before, the same day, and 1 and 2 days after.
      - input: ref('cultures')
        format: csv
        rows: |
          subject_id,micro_specimen_id,chartdate,charttime,culture_time
          1,1,2150-01-02,2150-01-02 11:59:00,2150-01-02 11:59:00
          1,2,2150-01-02,2150-01-02 12:00:00,2150-01-02 12:00:00
          1,3,2150-01-05,2150-01-05 11:59:00,2150-01-05 11:59:00
          1,4,2150-01-05,2150-01-05 12:00:00,2150-01-05 12:00:00
          1,5,2150-01-05,2150-01-05 12:01:00,2150-01-05 12:01:00
          1,6,2150-01-06,2150-01-06 12:00:00,2150-01-06 12:00:00
          1,7,2150-01-06,2150-01-06 12:01:00,2150-01-06 12:01:00
          1,8,2150-01-01,,2150-01-01 00:00:00
          1,9,2150-01-02,,2150-01-02 00:00:00
          1,10,2150-01-05,,2150-01-05 00:00:00
          1,11,2150-01-06,,2150-01-06 00:00:00
          1,12,2150-01-07,,2150-01-07 00:00:00
    expect:
      format: csv
      rows: |
        subject_id,ab_id,micro_specimen_id,side
        1,1,2,before
        1,1,3,before
        1,1,5,after
        1,1,6,after
        1,1,9,before
        1,1,10,before
        1,1,10,after
        1,1,11,after

  - name: culture_candidates_follow_the_window_options
    model: culture_candidates
    overrides: {vars: {definitions: m4bench, culture_before_hours: 48, culture_after_hours: 30}}
    given:
      - input: ref('antibiotic_orders')
        rows:
          - {subject_id: 1, ab_id: 1, antibiotic_time: "2150-01-05 12:00:00"}
      # Cultures 1 to 4 lie around the new ends. For those with only a date, 30 hours round up to 2 days.
      - input: ref('cultures')
        format: csv
        rows: |
          subject_id,micro_specimen_id,chartdate,charttime,culture_time
          1,1,2150-01-03,2150-01-03 11:59:00,2150-01-03 11:59:00
          1,2,2150-01-03,2150-01-03 12:00:00,2150-01-03 12:00:00
          1,3,2150-01-06,2150-01-06 18:00:00,2150-01-06 18:00:00
          1,4,2150-01-06,2150-01-06 18:01:00,2150-01-06 18:01:00
          1,5,2150-01-02,,2150-01-02 00:00:00
          1,6,2150-01-03,,2150-01-03 00:00:00
          1,7,2150-01-07,,2150-01-07 00:00:00
          1,8,2150-01-08,,2150-01-08 00:00:00
    expect:
      format: csv
      rows: |
        micro_specimen_id,side
        2,before
        3,after
        6,before
        7,after
