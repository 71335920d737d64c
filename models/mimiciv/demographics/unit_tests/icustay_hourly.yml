unit_tests:
  # Stay 1 lasts exactly 3 hours from a whole hour, and 2 a second more. 3 passes 3 clock hours in 2 h 5 min,
  # and 4 passes none in 58 minutes. 5 has a single heart rate, a second after the hour, and 6 has none.
  - name: icustay_hourly_rounds_elapsed_hours_up
    model: icustay_hourly
    overrides: {vars: {definitions: m4bench}}
    given: &given
      - input: ref('icustay_times')
        format: csv
        rows: |
          stay_id,intime_hr,outtime_hr
          1,2150-01-02 10:00:00,2150-01-02 13:00:00
          2,2150-01-02 10:00:00,2150-01-02 13:00:01
          3,2150-01-02 10:55:00,2150-01-02 13:00:00
          4,2150-01-02 10:01:00,2150-01-02 10:59:00
          5,2150-01-02 10:00:01,2150-01-02 10:00:01
          6,,
      - {input: ref('stg_icustays'), rows: []}
    expect:
      format: sql
      rows: |
        select stay_id, hr, origin + hr * interval '1' hour as endtime
        from (
            values
                (1, timestamp '2150-01-02 10:00:00', 3),
                (2, timestamp '2150-01-02 10:00:00', 4),
                (3, timestamp '2150-01-02 11:00:00', 3),
                (4, timestamp '2150-01-02 11:00:00', 1),
                (5, timestamp '2150-01-02 11:00:00', 0)
        ) as stays (stay_id, origin, last_hr)
        cross join generate_series(-24, 4) as hours (hr)
        where hr <= last_hr

  # Stays 2 and 4 have an hour fewer.
  - name: icustay_hourly_counts_clock_hours
    model: icustay_hourly
    overrides: {vars: {definitions: mimic-code}}
    given: *given
    expect:
      format: sql
      rows: |
        select stay_id, hr, origin + hr * interval '1' hour as endtime
        from (
            values
                (1, timestamp '2150-01-02 10:00:00', 3),
                (2, timestamp '2150-01-02 10:00:00', 3),
                (3, timestamp '2150-01-02 11:00:00', 3),
                (4, timestamp '2150-01-02 11:00:00', 0),
                (5, timestamp '2150-01-02 11:00:00', 0)
        ) as stays (stay_id, origin, last_hr)
        cross join generate_series(-24, 4) as hours (hr)
        where hr <= last_hr
