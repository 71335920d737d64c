unit_tests:
  # Each test has its lowest valid result at minute 1 and its highest at 2. Those at 3 and 4 are just outside.
  # Minutes 5 to 8 are the limits of FiO2 in percent. At 9, the latest valid revision is a fraction.
  - name: eicu_pivoted_bg_limits_each_test
    model: eicu_pivoted_bg
    given:
      - {input: ref('eicu_common_venous_gases'), rows: []}
      - {input: ref('eicu_lab_items'), format: sql, fixture: whole_seed}
      - input: ref('stg_eicu_lab')
        format: csv
        rows: |
          labresultoffset,labresultrevisedoffset,labname,valuenum
          1,0,FiO2,0.2
          2,0,FiO2,1
          3,0,FiO2,0.19
          4,0,FiO2,1.01
          1,0,paO2,15
          2,0,paO2,720
          3,0,paO2,14.99
          4,0,paO2,720.01
          1,0,paCO2,5
          2,0,paCO2,250
          3,0,paCO2,4.99
          4,0,paCO2,250.01
          1,0,pH,6.5
          2,0,pH,8.5
          3,0,pH,6.49
          4,0,pH,8.51
          1,0,anion gap,0
          2,0,anion gap,300
          3,0,anion gap,-0.01
          4,0,anion gap,300.01
          1,0,Base Deficit,-100
          2,0,Base Deficit,100
          3,0,Base Deficit,-100.01
          4,0,Base Deficit,100.01
          1,0,Base Excess,-100
          2,0,Base Excess,100
          3,0,Base Excess,-100.01
          4,0,Base Excess,100.01
          1,0,PEEP,0
          2,0,PEEP,60
          3,0,PEEP,-0.01
          4,0,PEEP,60.01
          5,0,FiO2,19.9
          6,0,FiO2,20
          7,0,FiO2,100
          8,0,FiO2,100.1
          9,0,FiO2,80
          9,1,FiO2,0.5
          9,2,FiO2,10
    expect:
      format: csv
      rows: |
        chartoffset,fio2,pao2,paco2,ph,aniongap,basedeficit,baseexcess,peep
        1,0.2,15,5,6.5,0,-100,-100,0
        2,1,720,250,8.5,300,100,100,60
        6,0.2,,,,,,,
        7,1,,,,,,,
        9,0.5,,,,,,,
