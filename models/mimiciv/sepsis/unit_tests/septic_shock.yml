unit_tests:
  # Stay 1 has a lactate exactly 6 hours before its run. Stays 2 to 4 miss by a minute of run, a minute of lookback, or
  # a lactate of exactly 2. The runs of stays 5 and 6 start on and just past the end of the window. Stay 7 is in shock
  # before its SOFA qualifies.
  - name: septic_shock_pairs_on_the_limits
    model: septic_shock
    given:
      - input: ref('sepsis3')
        format: csv
        rows: |
          subject_id,stay_id,suspected_infection_time,sofa_time
          1,1,2150-01-01 10:00:00,2150-01-01 11:00:00
          2,2,2150-01-01 10:00:00,2150-01-01 11:00:00
          3,3,2150-01-01 10:00:00,2150-01-01 11:00:00
          4,4,2150-01-01 10:00:00,2150-01-01 11:00:00
          5,5,2150-01-01 10:00:00,2150-01-01 11:00:00
          6,6,2150-01-01 10:00:00,2150-01-01 11:00:00
          7,7,2150-01-01 10:00:00,2150-01-01 11:00:00
      - input: ref('stays')
        format: csv
        rows: |
          stay_id
          1
          2
          3
          4
          5
          6
          7
      - input: ref('lactate_results')
        format: csv
        rows: |
          subject_id,charttime,lactate
          1,2150-01-01 06:00:00,2.1
          2,2150-01-01 12:00:00,4
          3,2150-01-01 05:59:00,4
          4,2150-01-01 12:00:00,2
          5,2150-01-03 10:00:00,4
          6,2150-01-03 10:01:00,4
          7,2150-01-01 09:00:00,4
      - input: ref('infusion_runs')
        format: csv
        rows: |
          stay_id,run_of,run_start,run_end,is_sustained
          1,vasopressors,2150-01-01 12:00:00,2150-01-01 13:00:00,true
          2,vasopressors,2150-01-01 12:00:00,2150-01-01 12:59:00,false
          3,vasopressors,2150-01-01 12:00:00,2150-01-01 14:00:00,true
          4,vasopressors,2150-01-01 12:00:00,2150-01-01 14:00:00,true
          5,vasopressors,2150-01-03 10:00:00,2150-01-03 12:00:00,true
          6,vasopressors,2150-01-03 10:01:00,2150-01-03 12:00:00,true
          7,vasopressors,2150-01-01 09:00:00,2150-01-01 12:00:00,true
    expect:
      format: csv
      rows: |
        stay_id,septic_shock,shock_time,lactate_measured
        1,1,2150-01-01 12:00:00,1
        2,0,,1
        3,0,,1
        4,0,,1
        5,1,2150-01-03 10:00:00,1
        6,0,,0
        7,1,2150-01-01 11:00:00,1
