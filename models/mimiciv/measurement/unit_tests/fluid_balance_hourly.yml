unit_tests:
  # Stay 1: an infusion overhangs both ends, urine falls on the edges of hours and just outside the stay, and the last
  # hour is short. Stay 2 has nothing charted, and stay 3 has no exit.
  - name: fluid_balance_hourly_places_volumes
    model: fluid_balance_hourly
    given:
      - input: ref('stg_icustays')
        format: csv
        rows: |
          stay_id,intime,outtime
          1,2150-01-01 08:00:00,2150-01-01 10:30:00
          2,2150-01-01 08:00:00,2150-01-01 09:00:00
          3,2150-01-01 08:00:00,
      - input: ref('icu_hours')
        format: csv
        rows: |
          stay_id,icu_hour,starttime,endtime
          1,1,2150-01-01 08:00:00,2150-01-01 09:00:00
          1,2,2150-01-01 09:00:00,2150-01-01 10:00:00
          1,3,2150-01-01 10:00:00,2150-01-01 10:30:00
          2,1,2150-01-01 08:00:00,2150-01-01 09:00:00
      - input: ref('fluid_entries')
        format: csv
        rows: |
          stay_id,starttime,endtime,measure,volume,is_irrigation
          1,2150-01-01 07:00:00,2150-01-01 11:00:00,crystalloid,400,false
          1,2150-01-01 07:59:00,2150-01-01 07:59:00,urine,1,false
          1,2150-01-01 08:00:00,2150-01-01 08:00:00,urine,10,false
          1,2150-01-01 09:00:00,2150-01-01 09:00:00,urine,20,false
          1,2150-01-01 09:01:00,2150-01-01 09:01:00,urine,40,true
          1,2150-01-01 10:31:00,2150-01-01 10:31:00,urine,2,false
          1,2150-01-01 09:30:00,2150-01-01 09:30:00,non_icu_in,500,false
          1,2150-01-01 10:30:00,2150-01-01 10:30:00,dialysis,80,false
          1,2150-01-01 10:15:00,2150-01-01 10:15:00,rejected,,false
    expect:
      format: csv
      rows: |
        stay_id,icu_hour,hours,non_icu_in_ml,intake_ml,output_ml,cumulative_balance_ml,irrigation,rejected_rows
        1,1,1,0,100,30,70,0,0
        1,2,1,500,100,40,130,1,0
        1,3,0.5,0,50,80,100,0,1
        2,1,1,0,0,0,0,0,0
