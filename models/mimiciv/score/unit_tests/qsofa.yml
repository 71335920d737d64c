unit_tests:
  # Hour 0 has the worst values on the limits, and hour 1 carries the latest, which are just normal. The vital signs of
  # 08:00 last to hour 4 and the GCS to hour 12. The untestable GCS changes nothing.
  - name: qsofa_takes_the_worst_and_carries_the_latest
    model: qsofa
    given:
      - input: ref('stg_icustays')
        format: csv
        rows: |
          stay_id
          1
      - input: ref('icustay_hourly')
        format: csv
        rows: |
          stay_id,hr,endtime
          1,-1,2150-01-01 07:00:00
          1,0,2150-01-01 08:00:00
          1,1,2150-01-01 09:00:00
          1,4,2150-01-01 12:00:00
          1,5,2150-01-01 13:00:00
          1,12,2150-01-01 20:00:00
          1,13,2150-01-01 21:00:00
      - input: ref('vitalsign')
        format: csv
        rows: |
          stay_id,charttime,resp_rate,sbp
          1,2150-01-01 07:01:00,22,100
          1,2150-01-01 08:00:00,21.9,101
      - input: ref('gcs_totals')
        format: csv
        rows: |
          stay_id,charttime,gcs
          1,2150-01-01 07:30:00,14
          1,2150-01-01 08:00:00,15
          1,2150-01-01 11:30:00,
    expect:
      format: csv
      rows: |
        hr,qsofa,components_measured
        0,3,3
        1,0,3
        4,0,3
        5,0,1
        12,0,1
        13,0,0
