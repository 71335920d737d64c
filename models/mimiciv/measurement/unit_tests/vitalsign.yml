unit_tests:
  # Stay 1 has each item on both limits and just inside them. 2 and 3 have the same for Celsius and Fahrenheit.
  # 4: every reading counts once, by line or by cuff. 5: an invalid reading keeps its row.
  # 6: a temperature that rounds up only by way of 3 decimals. The last reading has no stay.
  - name: vitalsign_averages_valid_readings
    model: vitalsign
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('plausible_limits'), format: sql, fixture: whole_seed}
      - {input: ref('chart_items'), format: sql, fixture: whole_seed}
      - input: ref('stg_chartevents')
        format: csv
        rows: |
          stay_id,itemid,valuenum
          1,220045,0
          1,220045,1
          1,220045,298
          1,220045,300
          1,220050,0
          1,220050,1
          1,220050,398
          1,220050,400
          1,220179,0
          1,220179,1
          1,220179,398
          1,220179,400
          1,225309,0
          1,225309,1
          1,225309,398
          1,225309,400
          1,220051,0
          1,220051,1
          1,220051,298
          1,220051,300
          1,220180,0
          1,220180,1
          1,220180,298
          1,220180,300
          1,225310,0
          1,225310,1
          1,225310,298
          1,225310,300
          1,220052,0
          1,220052,1
          1,220052,298
          1,220052,300
          1,220181,0
          1,220181,1
          1,220181,298
          1,220181,300
          1,225312,0
          1,225312,1
          1,225312,298
          1,225312,300
          1,220210,0
          1,220210,1
          1,220210,68
          1,220210,70
          1,224690,0
          1,224690,1
          1,224690,68
          1,224690,70
          1,220277,0
          1,220277,1
          1,220277,100
          1,220277,100.1
          1,220621,0
          1,225664,0
          1,226537,0
          1,220621,1
          1,225664,2
          1,226537,999999
          2,223762,10
          2,223762,10.2
          2,223762,49.9
          2,223762,50
          3,223761,70
          3,223761,71
          3,223761,118.1
          3,223761,120
          4,220050,120
          4,220050,120
          4,220179,90
          5,220045,0
          6,223762,37.0046
          ,220045,80
    expect:
      format: csv
      rows: |
        stay_id,heart_rate,sbp,dbp,mbp,sbp_ni,dbp_ni,mbp_ni,resp_rate,temperature,spo2,glucose
        1,149.5,199.5,149.5,149.5,199.5,149.5,149.5,34.5,,50.5,333334
        2,,,,,,,,,30.05,,
        3,,,,,,,,,34.75,,
        4,,110,,,90,,,,,,
        5,,,,,,,,,,,
        6,,,,,,,,,37.01,,

  - name: vitalsign_rounds_temperature_once
    model: vitalsign
    overrides: {vars: {definitions: mimic-code}}
    given:
      - {input: ref('plausible_limits'), format: sql, fixture: whole_seed}
      - {input: ref('chart_items'), format: sql, fixture: whole_seed}
      - input: ref('stg_chartevents')
        rows:
          - {stay_id: 1, itemid: 223762, valuenum: 37.0046}
          # A half rounds up, although the nearest double lies just below it.
          - {stay_id: 2, itemid: 223762, valuenum: 37.025}
    expect:
      rows:
        - {stay_id: 1, temperature: 37.00}
        - {stay_id: 2, temperature: 37.03}
