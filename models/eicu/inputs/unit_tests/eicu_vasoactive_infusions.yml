unit_tests:
  # 1: a reading without a dose, or with one above the limit, is unknown; the limit itself is not. 0 stops.
  # 2: each drug holds by itself. 3: a reading holds for at most 4 hours and not past discharge.
  # 4: of readings at one time the highest known dose counts, and a 0 among them stops nothing.
  - name: eicu_vasoactive_infusions_hold_rates
    model: eicu_vasoactive_infusions
    given:
      - input: ref('eicu_infusion_doses')
        format: csv
        rows: |
          stay_id,charttime,drug,rate,dose,at_most
          1,2000-01-01 00:00:00,norepinephrine,0.1,0.1,5
          1,2000-01-01 00:10:00,norepinephrine,8,0.1,5
          1,2000-01-01 00:20:00,norepinephrine,10,0.2,5
          1,2000-01-01 00:30:00,norepinephrine,20,0.25,5
          1,2000-01-01 00:40:00,norepinephrine,40,0.5,5
          1,2000-01-01 00:50:00,norepinephrine,739,,5
          1,2000-01-01 01:00:00,norepinephrine,2,,5
          1,2000-01-01 01:10:00,norepinephrine,2,,5
          1,2000-01-01 01:20:00,norepinephrine,,,5
          1,2000-01-01 01:30:00,norepinephrine,,,5
          1,2000-01-01 01:40:00,norepinephrine,5,5,5
          1,2000-01-01 01:50:00,norepinephrine,5.01,5.01,5
          1,2000-01-01 02:00:00,norepinephrine,2667,33.3375,5
          1,2000-01-01 02:10:00,norepinephrine,0,,5
          2,2000-01-01 00:00:00,epinephrine,0.15,150,5
          2,2000-01-01 00:00:00,vasopressin,0.04,2.4,60
          2,2000-01-01 01:00:00,vasopressin,1.8,1.8,60
          3,2000-01-01 00:00:00,dobutamine,5,5,60
          3,2000-01-01 04:00:00,dobutamine,4,4,60
          3,2000-01-01 08:01:00,dobutamine,200,,60
          3,2000-01-01 10:00:00,dobutamine,2,2,60
          4,2000-01-01 00:00:00,dopamine,0,0,60
          4,2000-01-01 00:00:00,dopamine,3,3,60
          4,2000-01-01 00:00:00,dopamine,6,6,60
          4,2000-01-01 00:00:00,dopamine,20,,60
      - input: ref('eicu_stays')
        format: csv
        rows: |
          stay_id,intime,outtime
          1,2000-01-01 00:00:00,2000-01-01 10:00:00
          2,2000-01-01 00:00:00,2000-01-01 02:00:00
          3,2000-01-01 00:00:00,2000-01-01 10:00:00
          4,2000-01-01 00:00:00,2000-01-01 01:00:00
    expect:
      format: csv
      rows: |
        stay_id,drug,starttime,endtime,vaso_rate
        1,norepinephrine,2000-01-01 00:00:00,2000-01-01 00:10:00,0.1
        1,norepinephrine,2000-01-01 00:10:00,2000-01-01 00:20:00,0.1
        1,norepinephrine,2000-01-01 00:20:00,2000-01-01 00:30:00,0.2
        1,norepinephrine,2000-01-01 00:30:00,2000-01-01 00:40:00,0.25
        1,norepinephrine,2000-01-01 00:40:00,2000-01-01 00:50:00,0.5
        1,norepinephrine,2000-01-01 00:50:00,2000-01-01 01:00:00,
        1,norepinephrine,2000-01-01 01:00:00,2000-01-01 01:10:00,
        1,norepinephrine,2000-01-01 01:10:00,2000-01-01 01:20:00,
        1,norepinephrine,2000-01-01 01:20:00,2000-01-01 01:30:00,
        1,norepinephrine,2000-01-01 01:30:00,2000-01-01 01:40:00,
        1,norepinephrine,2000-01-01 01:40:00,2000-01-01 01:50:00,5
        1,norepinephrine,2000-01-01 01:50:00,2000-01-01 02:00:00,
        1,norepinephrine,2000-01-01 02:00:00,2000-01-01 02:10:00,
        2,epinephrine,2000-01-01 00:00:00,2000-01-01 02:00:00,
        2,vasopressin,2000-01-01 00:00:00,2000-01-01 01:00:00,2.4
        2,vasopressin,2000-01-01 01:00:00,2000-01-01 02:00:00,1.8
        3,dobutamine,2000-01-01 00:00:00,2000-01-01 04:00:00,5
        3,dobutamine,2000-01-01 04:00:00,2000-01-01 08:00:00,4
        3,dobutamine,2000-01-01 08:01:00,2000-01-01 10:00:00,
        4,dopamine,2000-01-01 00:00:00,2000-01-01 01:00:00,6
