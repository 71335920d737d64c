unit_tests:
  # In stay 1 two drugs 15 minutes apart span an hour together, but neither does alone. Stay 2 is a minute short. In
  # stay 3 the pause is a minute too long.
  - name: infusion_runs_on_their_limits
    model: infusion_runs
    given:
      - input: ref('infusion_rows')
        format: csv
        rows: |
          stay_id,drug,starttime,endtime
          1,phenylephrine,2150-01-01 12:00:00,2150-01-01 12:20:00
          1,norepinephrine,2150-01-01 12:35:00,2150-01-01 13:00:00
          2,norepinephrine,2150-01-01 12:00:00,2150-01-01 12:59:00
          3,sedative,2150-01-01 12:00:00,2150-01-01 13:00:00
          3,dexmedetomidine,2150-01-01 13:16:00,2150-01-01 13:30:00
    expect:
      format: csv
      rows: |
        stay_id,run_of,run_start,run_end,is_sustained
        1,vasopressors,2150-01-01 12:00:00,2150-01-01 13:00:00,true
        1,vasopressors,2150-01-01 12:00:00,2150-01-01 13:00:00,true
        1,phenylephrine,2150-01-01 12:00:00,2150-01-01 12:20:00,false
        1,norepinephrine,2150-01-01 12:35:00,2150-01-01 13:00:00,false
        2,vasopressors,2150-01-01 12:00:00,2150-01-01 12:59:00,false
        2,norepinephrine,2150-01-01 12:00:00,2150-01-01 12:59:00,false
        3,sedatives,2150-01-01 12:00:00,2150-01-01 13:00:00,true
        3,sedatives,2150-01-01 13:16:00,2150-01-01 13:30:00,false
