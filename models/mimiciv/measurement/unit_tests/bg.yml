unit_tests:
  # Charted FiO2. Patient 1: exactly 4 hours old, across midnight. 2: a second too old, and a second too late.
  # 3: the latest valid time wins, and its largest value. 4 to 7: the limits 20, 100 and 1 are valid, but not 0.2.
  # Laboratory FiO2. 8: it outranks the chart. 9: 20, 0.2 and values between the ranges are invalid. 10 and 11: 1 and 100
  # are valid. 12 has no pO2, and 13 two simultaneous specimens.
  - name: bg_finds_the_fio2_in_force
    model: bg
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('venous_gases'), rows: []}
      - {input: ref('plausible_limits'), format: sql, fixture: whole_seed}
      - {input: ref('chart_items'), format: sql, fixture: whole_seed}
      - {input: ref('lab_items'), format: sql, fixture: whole_seed}
      - input: ref('stg_labevents')
        format: csv
        rows: |
          subject_id,specimen_id,charttime,itemid,valuenum
          1,1,2150-01-02 02:00:00,50821,100
          1,1,2150-01-02 02:00:00,50818,40
          2,2,2150-01-01 12:00:00,50821,100
          3,3,2150-01-01 12:00:00,50821,100
          4,4,2150-01-01 12:00:00,50821,100
          5,5,2150-01-01 12:00:00,50821,100
          6,6,2150-01-01 12:00:00,50821,100
          7,7,2150-01-01 12:00:00,50821,100
          8,8,2150-01-01 12:00:00,50821,100
          8,8,2150-01-01 12:00:00,50816,0.25
          8,8,2150-01-01 12:00:00,50818,80
          9,9,2150-01-01 12:00:00,50821,100
          9,9,2150-01-01 12:00:00,50816,0.2
          9,9,2150-01-01 12:00:00,50816,1.1
          9,9,2150-01-01 12:00:00,50816,20
          9,9,2150-01-01 12:00:00,50816,100.1
          10,10,2150-01-01 12:00:00,50821,100
          10,10,2150-01-01 12:00:00,50816,1
          11,11,2150-01-01 12:00:00,50821,100
          11,11,2150-01-01 12:00:00,50816,100
          12,12,2150-01-01 12:00:00,50818,40
          13,13,2150-01-01 12:00:00,50821,100
          13,14,2150-01-01 12:00:00,50821,90
      - input: ref('stg_chartevents')
        format: csv
        rows: |
          subject_id,charttime,itemid,valuenum
          1,2150-01-01 22:00:00,223835,50
          2,2150-01-01 07:59:59,223835,50
          2,2150-01-01 12:00:01,223835,50
          3,2150-01-01 10:00:00,223835,80
          3,2150-01-01 11:00:00,223835,40
          3,2150-01-01 11:00:00,223835,0.5
          3,2150-01-01 11:30:00,223835,19.9
          3,2150-01-01 11:30:00,223835,100.1
          3,2150-01-01 11:30:00,223835,1.1
          4,2150-01-01 12:00:00,223835,20
          5,2150-01-01 12:00:00,223835,100
          6,2150-01-01 12:00:00,223835,1
          7,2150-01-01 12:00:00,223835,0.2
          8,2150-01-01 12:00:00,223835,50
    expect:
      format: csv
      rows: |
        subject_id,po2,fio2_chartevents,fio2,pao2fio2ratio,aado2_calc
        1,100,50,,200,206.5
        2,100,,,,
        3,100,50,,200,
        4,100,20,,500,
        5,100,100,,100,
        6,100,100,,100,
        7,100,,,,
        8,100,50,25,400,-21.75
        9,100,,,,
        10,100,,100,100,
        11,100,,100,100,
        13,100,,,,
        13,90,,,,

  # Each analyte with an upper limit has a result on it and one above. A base excess may be negative.
  - name: bg_keeps_valid_results
    model: bg
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('venous_gases'), rows: []}
      - {input: ref('plausible_limits'), format: sql, fixture: whole_seed}
      - {input: ref('chart_items'), format: sql, fixture: whole_seed}
      - {input: ref('lab_items'), format: sql, fixture: whole_seed}
      - {input: ref('stg_chartevents'), rows: []}
      - input: ref('stg_labevents')
        format: csv
        rows: |
          specimen_id,itemid,valuenum
          1,50821,0
          1,50802,-5
          1,50817,100
          1,50817,100.1
          1,50810,100
          1,50810,100.1
          1,50813,10000
          1,50813,10000.1
          1,50809,10000
          1,50809,10000.1
    expect:
      format: csv
      rows: |
        po2,baseexcess,so2,hematocrit,lactate,glucose
        0,-5,100,100,10000,10000
