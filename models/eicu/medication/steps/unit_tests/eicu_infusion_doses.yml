unit_tests:
  # 1, up to minute 40: the unit is the last parenthesis. The row's own weight counts if plausible, else the stay's.
  # 1, from minute 50: mL/h, no unit and no number give no dose.
  # 2: a wrong unit, both units of vasopressin, and levothyroxine, which is no vasopressor.
  # 3: without a weight, mcg/min gives no dose. 4: readings of one time stay apart.
  - name: eicu_infusion_doses_convert_rates
    model: eicu_infusion_doses
    given:
      - {input: ref('eicu_infusion_names'), format: sql, fixture: whole_seed}
      - {input: ref('dose_limits'), format: sql, fixture: whole_seed}
      - {input: ref('eicu_rate_units'), format: sql, fixture: whole_seed}
      - input: ref('stg_eicu_infusiondrug')
        format: csv
        rows: |
          patientunitstayid,infusionoffset,drugname,drugrate,patientweight
          1,0,Norepinephrine (mcg/kg/min),.1,
          1,10,Levophed (mcg/min),8,
          1,20,Norepinephrine (mcg/min),10,50
          1,30,Norepinephrine (mcg/min),20,5
          1,40,Norepinephrine STD 4 mg Dextrose 5% 250 ml (mcg/min),40,
          1,50,Norepinephrine (ml/hr),739,
          1,60,Norepinephrine (),2,
          1,70,Norepinephrine,2,
          1,80,Norepinephrine (mcg/min),ERROR,
          1,90,Norepinephrine (mcg/min),,
          1,100,Norepinephrine (mcg/kg/min),5,
          1,110,Norepinephrine (mcg/kg/min),5.01,
          1,120,Norepinephrine (mcg/min),2667,
          1,130,Norepinephrine (ml/hr),0,
          2,0,Epinephrine (mg/kg/min),0.15,
          2,0,Vasopressin (units/min),0.04,
          2,60,Vasopressin (units/hr),1.8,
          2,0,Levothyroxine (mcg/hr),10,
          3,0,Dobutamine (mcg/kg/min),5,
          3,240,Dobutamine (mcg/kg/min),4,
          3,481,Dobutamine (mcg/min),200,
          3,600,Dobutamine (mcg/kg/min),2,
          4,0,Dopamine (mcg/kg/min),0,
          4,0,Dopamine (mcg/kg/min),3,
          4,0,Dopamine (mcg/kg/min),6,
          4,0,Dopamine (ml/hr),20,
      - input: ref('eicu_common_weight_durations')
        format: csv
        rows: |
          stay_id,starttime,endtime,weight
          1,1999-12-31 22:00:00,2000-01-01 12:00:00,80
    expect:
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
