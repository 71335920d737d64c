unit_tests:
  # Each item has a stay of its own number. Stay 1 has a peritoneal catheter in use. Nothing in stay 2 counts: no text,
  # no amount, no value.
  - name: rrt_classifies_each_item
    model: rrt
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('dialysis_items'), format: sql, fixture: whole_seed}
      - input: ref('stg_chartevents')
        format: csv
        rows: |
          stay_id,itemid,value
          224144,224144,x
          224145,224145,x
          224153,224153,x
          224154,224154,x
          224191,224191,x
          225183,225183,x
          226457,226457,x
          227438,227438,x
          228004,228004,x
          228005,228005,x
          228006,228006,x
          226499,226499,x
          225806,225806,x
          225807,225807,x
          225965,225965,x
          225810,225810,x
          225951,225951,x
          225952,225952,x
          225953,225953,x
          225959,225959,x
          225961,225961,x
          225963,225963,x
          227638,227638,x
          227639,227639,x
          227640,227640,x
          227290,227290,x
          224135,224135,x
          224139,224139,x
          224146,224146,x
          224149,224149,x
          224150,224150,x
          224151,224151,x
          224152,224152,x
          224404,224404,x
          224406,224406,x
          225323,225323,x
          225725,225725,x
          225740,225740,x
          225776,225776,x
          225954,225954,x
          225956,225956,x
          225958,225958,x
          225976,225976,x
          225977,225977,x
          226118,226118,x
          227124,227124,x
          227357,227357,x
          227753,227753,x
          1,225965,In use
          2,224144,
      - input: ref('stg_inputevents')
        format: csv
        rows: |
          stay_id,itemid,amount,starttime,endtime
          227525,227525,0.01,2150-01-01 10:00:00,2150-01-01 12:00:00
          227536,227536,0.01,2150-01-01 10:00:00,2150-01-01 12:00:00
          2,227525,0,2150-01-01 10:00:00,2150-01-01 12:00:00
      - input: ref('stg_procedureevents')
        format: csv
        rows: |
          stay_id,itemid,value,starttime,endtime
          225441,225441,0,2150-01-01 10:00:00,2150-01-01 12:00:00
          225802,225802,0,2150-01-01 10:00:00,2150-01-01 12:00:00
          225803,225803,0,2150-01-01 10:00:00,2150-01-01 12:00:00
          225805,225805,0,2150-01-01 10:00:00,2150-01-01 12:00:00
          225809,225809,0,2150-01-01 10:00:00,2150-01-01 12:00:00
          225955,225955,0,2150-01-01 10:00:00,2150-01-01 12:00:00
          224270,224270,0,2150-01-01 10:00:00,2150-01-01 12:00:00
          225436,225436,0,2150-01-01 10:00:00,2150-01-01 12:00:00
          2,225441,,2150-01-01 10:00:00,2150-01-01 12:00:00
    expect:
      format: csv
      rows: |
        stay_id,dialysis_active,dialysis_type
        224144,1,
        224145,1,
        224153,1,
        224154,1,
        224191,1,
        225183,1,
        226457,1,
        227438,1,
        228004,1,
        228005,1,
        228006,1,
        226499,1,IHD
        225806,1,Peritoneal
        225807,1,Peritoneal
        225965,0,Peritoneal
        225810,0,Peritoneal
        225951,0,Peritoneal
        225952,0,Peritoneal
        225953,0,Peritoneal
        225959,0,Peritoneal
        225961,0,Peritoneal
        225963,0,Peritoneal
        227638,0,Peritoneal
        227639,0,Peritoneal
        227640,0,Peritoneal
        227290,0,x
        224135,0,
        224139,0,
        224146,0,
        224149,0,
        224150,0,
        224151,0,
        224152,0,
        224404,0,
        224406,0,
        225323,0,
        225725,0,
        225740,0,
        225776,0,
        225954,0,
        225956,0,
        225958,0,
        225976,0,
        225977,0,
        226118,0,
        227124,0,
        227357,0,
        227753,0,
        225441,1,IHD
        225802,1,CRRT
        225803,1,CVVHD
        225805,1,Peritoneal
        225809,1,CVVHDF
        225955,1,SCUF
        224270,0,
        225436,0,
        227525,1,CRRT
        227536,1,CRRT
        1,1,Peritoneal

  # Stay 1: a period over two midnights, with entries a second before it, within it, on its end and a second after. Stay
  # 2: a catheter period makes an entry inactive but leaves its type. Stay 3: a period from two sources counts once, as
  # do two like entries. Stay 4: each start lies under both periods. Stay 5: a period that ends before it starts covers
  # nothing.
  - name: rrt_lets_a_covering_period_decide
    model: rrt
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('dialysis_items'), format: sql, fixture: whole_seed}
      - input: ref('stg_chartevents')
        format: csv
        rows: |
          stay_id,itemid,value,charttime
          1,227290,CVVHDF,2150-01-01 09:59:59
          1,227290,CVVHDF,2150-01-02 12:00:00
          1,227290,CVVHDF,2150-01-03 00:00:00
          1,227290,CVVHDF,2150-01-03 00:00:01
          2,226499,500,2150-01-01 11:00:00
          3,224149,-80,2150-01-01 11:00:00
          3,224150,120,2150-01-01 11:00:00
          5,224149,-80,2150-01-01 11:00:00
      - input: ref('stg_inputevents')
        format: csv
        rows: |
          stay_id,itemid,amount,starttime,endtime
          3,227525,1,2150-01-01 10:00:00,2150-01-01 12:00:00
      - input: ref('stg_procedureevents')
        format: csv
        rows: |
          stay_id,itemid,value,starttime,endtime
          1,225802,1,2150-01-01 10:00:00,2150-01-03 00:00:00
          2,224270,1,2150-01-01 10:00:00,2150-01-01 12:00:00
          3,225802,1,2150-01-01 10:00:00,2150-01-01 12:00:00
          4,225441,1,2150-01-01 10:00:00,2150-01-01 12:00:00
          4,224270,1,2150-01-01 10:00:00,2150-01-01 12:00:00
          5,225441,1,2150-01-01 12:00:00,2150-01-01 10:00:00
    expect:
      format: csv
      rows: |
        stay_id,charttime,dialysis_present,dialysis_active,dialysis_type
        1,2150-01-01 09:59:59,1,0,CVVHDF
        1,2150-01-01 10:00:00,1,1,CRRT
        1,2150-01-02 12:00:00,1,1,CRRT
        1,2150-01-03 00:00:00,1,1,CRRT
        1,2150-01-03 00:00:01,1,0,CVVHDF
        2,2150-01-01 10:00:00,1,0,
        2,2150-01-01 11:00:00,1,0,IHD
        3,2150-01-01 10:00:00,1,1,CRRT
        3,2150-01-01 11:00:00,1,1,CRRT
        4,2150-01-01 10:00:00,1,1,IHD
        4,2150-01-01 10:00:00,1,1,IHD
        4,2150-01-01 10:00:00,1,0,IHD
        4,2150-01-01 10:00:00,1,0,
        5,2150-01-01 11:00:00,1,0,
        5,2150-01-01 12:00:00,1,1,IHD
