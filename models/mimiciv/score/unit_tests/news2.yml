unit_tests:
  # The vital signs are 4 hours old at the end of hour 1, and too old in hour 2, when a flow shows oxygen.
  - name: news2_carries_the_latest_values
    model: news2
    given:
      - input: ref('icu_hours')
        format: csv
        rows: |
          stay_id,icu_hour,endtime
          1,1,2150-01-01 09:00:00
          1,2,2150-01-01 09:01:00
      - input: ref('news2_observations')
        format: csv
        rows: |
          stay_id,charttime,resp_rate,spo2,oxygen,sbp,heart_rate,consciousness,temperature
          1,2150-01-01 04:00:00,40,80,1,60,150,0,34
          1,2150-01-01 05:00:00,20,96,0,111,90.5,1,38.04
      - input: ref('oxygenation_readings')
        rows: [{stay_id: 1, charttime: "2150-01-01 09:01:00", measure: o2_flow, reading: 2}]
    expect:
      rows:
        - {icu_hour: 1, news2: 1, news2_partial: 1, missing_inputs: null}
        - {icu_hour: 2, news2: null, news2_partial: 2, missing_inputs: "resp_rate,spo2,sbp,heart_rate"}
