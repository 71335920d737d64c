unit_tests:
  # A part hour has a row, and a stay of no length has hour 0.
  - name: eicu_icustay_hourly_counts_hours_from_admission
    model: eicu_icustay_hourly
    overrides: {vars: {definitions: m4bench}}
    given:
      - input: ref('eicu_stays')
        format: csv
        rows: |
          stay_id,intime,outtime
          1,2000-01-01 00:00:00,2000-01-01 01:00:00
          2,2000-01-01 00:00:00,2000-01-01 02:01:00
          3,2000-01-01 00:00:00,2000-01-01 00:00:00
          4,2000-01-01 00:00:00,2000-01-01 02:00:00
    expect:
      format: sql
      rows: |
        select stay_id, hr, timestamp '2000-01-01 00:00:00' + hr * interval '1' hour as endtime
        from (values (1, 1), (2, 3), (3, 0), (4, 2)) as stays (stay_id, last_hr)
        cross join generate_series(-24, 3) as hours (hr)
        where hr <= last_hr

  # Only whole hours have a row.
  - name: eicu_icustay_hourly_drops_a_part_hour_under_mimic_code
    model: eicu_icustay_hourly
    overrides: {vars: {definitions: mimic-code}}
    given:
      - input: ref('eicu_stays')
        format: csv
        rows: |
          stay_id,intime,outtime
          1,2000-01-01 00:00:00,2000-01-01 01:59:00
          2,2000-01-01 00:00:00,2000-01-01 01:00:00
    expect:
      format: sql
      rows: |
        select stay_id, hr, timestamp '2000-01-01 00:00:00' + hr * interval '1' hour as endtime
        from (values (1), (2)) as stays (stay_id)
        cross join generate_series(-24, 1) as hours (hr)
