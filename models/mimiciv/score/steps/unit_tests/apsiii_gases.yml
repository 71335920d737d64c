unit_tests:
  # The PaO2 numbers the cases. 1-28: each band of pH, with pCO2 just below and on each cut-off. 29-33: the top of each
  # band, where the next would score otherwise. 34-35: both values are needed.
  - name: apsiii_gases_reads_the_acid_base_grid
    model: apsiii_gases
    overrides: {vars: {definitions: m4bench}}
    given:
      - input: ref('first_days')
        format: csv
        rows: |
          stay_id,hadm_id,intime,window_end
          1,1,2150-01-01,2150-01-02 00:00:00
      - input: ref('bg')
        format: csv
        rows: |
          po2,ph,pco2,hadm_id,specimen,charttime
          1,7.199,49.99,1,ART.,2150-01-01
          2,7.199,50,1,ART.,2150-01-01
          3,7.2,29.99,1,ART.,2150-01-01
          4,7.2,30,1,ART.,2150-01-01
          5,7.2,39.99,1,ART.,2150-01-01
          6,7.2,40,1,ART.,2150-01-01
          7,7.2,49.99,1,ART.,2150-01-01
          8,7.2,50,1,ART.,2150-01-01
          9,7.3,29.99,1,ART.,2150-01-01
          10,7.3,30,1,ART.,2150-01-01
          11,7.3,44.99,1,ART.,2150-01-01
          12,7.3,45,1,ART.,2150-01-01
          13,7.35,29.99,1,ART.,2150-01-01
          14,7.35,30,1,ART.,2150-01-01
          15,7.35,44.99,1,ART.,2150-01-01
          16,7.35,45,1,ART.,2150-01-01
          17,7.45,29.99,1,ART.,2150-01-01
          18,7.45,30,1,ART.,2150-01-01
          19,7.45,34.99,1,ART.,2150-01-01
          20,7.45,35,1,ART.,2150-01-01
          21,7.45,44.99,1,ART.,2150-01-01
          22,7.45,45,1,ART.,2150-01-01
          23,7.5,39.99,1,ART.,2150-01-01
          24,7.5,40,1,ART.,2150-01-01
          25,7.6,24.99,1,ART.,2150-01-01
          26,7.6,25,1,ART.,2150-01-01
          27,7.6,39.99,1,ART.,2150-01-01
          28,7.6,40,1,ART.,2150-01-01
          29,7.299,30,1,ART.,2150-01-01
          30,7.349,29.99,1,ART.,2150-01-01
          31,7.449,45,1,ART.,2150-01-01
          32,7.499,39.99,1,ART.,2150-01-01
          33,7.599,24.99,1,ART.,2150-01-01
          34,7.4,,1,ART.,2150-01-01
          35,,40,1,ART.,2150-01-01
      - {input: ref('invasive_ventilation'), rows: []}
    expect:
      format: csv
      rows: |
        eligible_pao2,acid_base_points
        1,12
        2,4
        3,9
        4,6
        5,6
        6,3
        7,3
        8,2
        9,9
        10,0
        11,0
        12,1
        13,5
        14,0
        15,0
        16,1
        17,5
        18,0
        19,0
        20,2
        21,2
        22,12
        23,3
        24,12
        25,0
        26,3
        27,3
        28,12
        29,6
        30,9
        31,1
        32,2
        33,3
        34,
        35,

  # 1: the edges of the first day and of the stay; a venous gas is left out. 2: a short stay. 3: no outtime.
  # 4: not invasively ventilated, PaO2 needs an FiO2 below 50, and the laboratory's FiO2 comes first.
  # 5: the gradient needs an FiO2 of 50 and an invasive episode, both of whose ends count.
  - name: apsiii_gases_chooses_gases_and_measures
    model: apsiii_gases
    overrides: {vars: {definitions: m4bench}}
    given:
      - input: ref('first_days')
        format: csv
        rows: |
          stay_id,hadm_id,intime,outtime,window_end
          1,1,2150-01-01 12:00:00,2150-01-03 12:00:00,2150-01-02 12:00:00
          2,2,2150-01-01 12:00:00,2150-01-01 18:00:00,2150-01-02 12:00:00
          3,3,2150-01-01 12:00:00,,2150-01-02 12:00:00
          4,4,2150-01-01 12:00:00,2150-01-03 12:00:00,2150-01-02 12:00:00
          5,5,2150-01-01 12:00:00,2150-01-03 12:00:00,2150-01-02 12:00:00
      - input: ref('bg')
        format: csv
        rows: |
          hadm_id,charttime,fio2,fio2_chartevents,specimen,po2,aado2
          1,2150-01-01 11:59:59,,,ART.,80,300
          1,2150-01-01 12:00:00,,,ART.,80,300
          1,2150-01-02 11:59:59,,,ART.,80,300
          1,2150-01-02 12:00:00,,,ART.,80,300
          1,2150-01-03 11:59:59,,,ART.,80,300
          1,2150-01-03 12:00:00,,,ART.,80,300
          2,2150-01-01 17:59:59,,,ART.,80,300
          2,2150-01-01 18:00:00,,,ART.,80,300
          3,2150-01-02 11:59:59,,,ART.,80,300
          3,2150-01-02 12:00:00,,,ART.,80,300
          4,2150-01-01 13:00:00,49.9,,ART.,80,300
          4,2150-01-01 14:00:00,,50,ART.,80,300
          4,2150-01-01 15:00:00,40,60,ART.,80,300
          5,2150-01-01 13:59:59,50,,ART.,80,300
          5,2150-01-01 14:00:00,50,,ART.,80,300
          5,2150-01-01 15:00:00,49.9,,ART.,80,300
          5,2150-01-01 16:00:00,,,ART.,80,300
          5,2150-01-01 17:00:00,,50,ART.,80,300
          5,2150-01-01 17:00:01,50,,ART.,80,300
          1,2150-01-01 13:00:00,,,VEN.,80,300
      - input: ref('invasive_ventilation')
        format: csv
        rows: |
          stay_id,starttime,endtime
          5,2150-01-01 14:00:00,2150-01-01 17:00:00
    expect:
      format: csv
      rows: |
        stay_id,charttime,is_in_stay,is_in_first_day,eligible_pao2,eligible_aado2
        1,2150-01-01 12:00:00,true,true,80,
        1,2150-01-02 11:59:59,true,true,80,
        1,2150-01-02 12:00:00,true,false,80,
        1,2150-01-03 11:59:59,true,false,80,
        2,2150-01-01 17:59:59,true,true,80,
        3,2150-01-02 11:59:59,false,true,80,
        4,2150-01-01 13:00:00,true,true,80,
        4,2150-01-01 14:00:00,true,true,,
        4,2150-01-01 15:00:00,true,true,80,
        5,2150-01-01 13:59:59,true,true,,
        5,2150-01-01 14:00:00,true,true,,300
        5,2150-01-01 15:00:00,true,true,,
        5,2150-01-01 16:00:00,true,true,,
        5,2150-01-01 17:00:00,true,true,,300
        5,2150-01-01 17:00:01,true,true,,

  # PaO2, and then the gradient, just below and on each cut-off. Only the second admission is ventilated.
  - name: apsiii_gases_scores_oxygenation
    model: apsiii_gases
    overrides: {vars: {definitions: m4bench}}
    given:
      - input: ref('first_days')
        format: csv
        rows: |
          stay_id,hadm_id,intime,window_end
          1,1,2150-01-01 12:00:00,2150-01-02 12:00:00
          2,2,2150-01-01 12:00:00,2150-01-02 12:00:00
      - input: ref('bg')
        format: csv
        rows: |
          po2,aado2,fio2,hadm_id,specimen,charttime
          49.99,,,1,ART.,2150-01-01 12:00:00
          50,,,1,ART.,2150-01-01 12:00:00
          69.99,,,1,ART.,2150-01-01 12:00:00
          70,,,1,ART.,2150-01-01 12:00:00
          79.99,,,1,ART.,2150-01-01 12:00:00
          80,,,1,ART.,2150-01-01 12:00:00
          ,99.99,50,2,ART.,2150-01-01 12:00:00
          ,100,50,2,ART.,2150-01-01 12:00:00
          ,249.99,50,2,ART.,2150-01-01 12:00:00
          ,250,50,2,ART.,2150-01-01 12:00:00
          ,349.99,50,2,ART.,2150-01-01 12:00:00
          ,350,50,2,ART.,2150-01-01 12:00:00
          ,499.99,50,2,ART.,2150-01-01 12:00:00
          ,500,50,2,ART.,2150-01-01 12:00:00
      - input: ref('invasive_ventilation')
        format: csv
        rows: |
          stay_id,starttime,endtime
          2,2150-01-01 12:00:00,2150-01-01 17:00:00
    expect:
      format: csv
      rows: |
        eligible_pao2,eligible_aado2,pao2_points,aado2_points
        49.99,,15,
        50,,5,
        69.99,,5,
        70,,2,
        79.99,,2,
        80,,0,
        ,99.99,,0
        ,100,,7
        ,249.99,,7
        ,250,,9
        ,349.99,,9
        ,350,,11
        ,499.99,,11
        ,500,,14
