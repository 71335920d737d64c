unit_tests:
  # Down the stays, each quantity lies just below and then on each of its cut-offs. Where a stay has two values of a
  # quantity, the higher score counts. The last stay has no data.
  - name: apsiii_scores_each_ladder
    model: apsiii
    overrides: {vars: {definitions: m4bench}}
    given:
      - input: ref('apsiii_values')
        format: csv
        rows: |
          stay_id,heart_rate,mbp,temperature,resp_rate,hematocrit,wbc,creatinine,sodium,albumin,glucose,urineoutput,bun_max,bilirubin_total_max
          1,39.99,39.99,32.99,5.99,40.99,0.99,0.49,119.99,1.99,39.99,399.99,16.99,1.99
          2,40,40,33,6,41,1,0.5,120,2,40,400,17,2
          3,49.99,59.99,33.49,11.99,49.99,2.99,1.49,134.99,2.49,59.99,599.99,19.99,2.99
          4,50,60,33.5,12,50,3,1.5,135,2.5,60,600,20,3
          5,99.99,69.99,33.99,13.99,41,19.99,1.94,154.99,4.49,199.99,899.99,39.99,4.99
          5,99.99,69.99,33.99,13.99,50,19.99,1.94,154.99,4.49,199.99,899.99,39.99,4.99
          6,100,70,34,14,40.99,20,1.95,155,4.5,200,900,40,5
          6,100,70,34,14,,20,1.95,155,4.5,200,900,40,5
          7,109.99,79.99,34.99,24.99,,24.99,0.25,130,2.25,349.99,1499.99,79.99,7.99
          7,109.99,79.99,34.99,24.99,,24.99,1.75,161,4.75,349.99,1499.99,79.99,7.99
          8,110,80,35,25,,25,0.24,129.99,,350,1500,80,8
          8,110,80,35,25,,25,,,4.76,350,1500,80,8
          9,119.99,99.99,35.99,34.99,,2,,,,50,1999.99,,
          9,119.99,99.99,35.99,34.99,,21,,,,210,1999.99,,
          10,120,100,36,35,,,,,,,2000,,
          10,120,100,36,35,,21.01,,,,210.01,2000,,
          11,139.99,119.99,39.99,39.99,,,,,,,3999.99,,
          12,140,120,40,40,,,,,,,4000,,
          13,154.99,129.99,35.5,49.99,,,,,,,,,
          13,154.99,129.99,40.5,49.99,,,,,,,,,
          14,155,130,35.49,50,,,,,,,,,
          14,155,130,,50,,,,,,,,,
          15,45,139.99,34.6,13,,,,,,,,,
          15,105,139.99,41.4,25,,,,,,,,,
          16,,140,,,,,,,,,,,
          16,105.01,140,41.41,25.01,,,,,,,,,
          17,50,75,,,,,,,,,,,
          17,100,105,,,,,,,,,,,
          18,,,,,,,,,,,,,
          18,,105.01,,,,,,,,,,,
          19,,,,,,,,,,,,,
      - {input: ref('apsiii_gases'), rows: []}
    expect:
      format: csv
      rows: |
        stay_id,hr_score,mbp_score,temp_score,resp_rate_score,hematocrit_score,wbc_score,creatinine_score,sodium_score,albumin_score,glucose_score,bun_score,bilirubin_score,uo_score
        1,8,23,20,17,3,19,3,3,11,8,0,0,15
        2,5,15,16,8,0,5,0,2,6,9,2,5,8
        3,5,15,16,8,0,5,0,2,6,9,2,5,8
        4,0,7,13,7,3,0,4,0,0,0,7,6,7
        5,0,7,13,7,3,0,4,0,0,0,7,6,7
        6,1,6,8,0,3,1,7,4,4,3,11,8,5
        7,1,6,8,0,,1,4,4,6,3,11,8,5
        8,5,0,2,6,,5,3,2,4,5,12,16,4
        9,5,0,2,6,,5,,,,9,,,4
        10,7,4,0,9,,1,,,,3,,,0
        11,7,4,0,9,,,,,,,,,0
        12,13,7,4,11,,,,,,,,,1
        13,13,7,4,11,,,,,,,,,
        14,17,9,2,18,,,,,,,,,
        15,5,9,8,7,,,,,,,,,
        16,1,10,4,6,,,,,,,,,
        17,1,6,,,,,,,,,,,
        18,,4,,,,,,,,,,,
        19,,,,,,,,,,,,,

  # A stay's digits are its eye, verbal and motor scores. Stay 101 is intubated, and stay 56 has no eye score.
  - name: apsiii_reads_the_neurological_grid
    model: apsiii
    overrides: {vars: {definitions: m4bench}}
    given:
      - input: ref('apsiii_values')
        format: csv
        rows: |
          stay_id,gcs_eyes,gcs_verbal,gcs_motor,gcs_unable
          111,1,1,1,0
          112,1,1,2,0
          113,1,1,3,0
          114,1,1,4,0
          115,1,1,5,0
          116,1,1,6,0
          121,1,2,1,0
          122,1,2,2,0
          123,1,2,3,0
          124,1,2,4,0
          125,1,2,5,0
          126,1,2,6,0
          131,1,3,1,0
          132,1,3,2,0
          133,1,3,3,0
          134,1,3,4,0
          135,1,3,5,0
          136,1,3,6,0
          141,1,4,1,0
          146,1,4,6,0
          151,1,5,1,0
          156,1,5,6,0
          211,2,1,1,0
          212,2,1,2,0
          213,2,1,3,0
          214,2,1,4,0
          215,2,1,5,0
          216,2,1,6,0
          221,2,2,1,0
          222,2,2,2,0
          223,2,2,3,0
          224,2,2,4,0
          225,2,2,5,0
          226,2,2,6,0
          231,2,3,1,0
          232,2,3,2,0
          233,2,3,3,0
          234,2,3,4,0
          235,2,3,5,0
          236,2,3,6,0
          241,2,4,1,0
          242,2,4,2,0
          243,2,4,3,0
          244,2,4,4,0
          245,2,4,5,0
          246,2,4,6,0
          251,2,5,1,0
          252,2,5,2,0
          253,2,5,3,0
          254,2,5,4,0
          255,2,5,5,0
          256,2,5,6,0
          456,4,5,6,0
          406,4,0,6,0
          101,1,0,1,1
          56,,5,6,0
      - {input: ref('apsiii_gases'), rows: []}
    expect:
      format: csv
      rows: |
        stay_id,gcs_score
        111,48
        112,48
        113,33
        114,33
        115,16
        116,16
        121,29
        122,29
        123,24
        124,24
        125,
        126,
        131,29
        132,29
        133,24
        134,24
        135,
        136,
        141,
        146,
        151,
        156,
        211,29
        212,29
        213,24
        214,24
        215,15
        216,15
        221,29
        222,29
        223,24
        224,24
        225,13
        226,10
        231,29
        232,29
        233,24
        234,24
        235,13
        236,10
        241,13
        242,13
        243,13
        244,13
        245,8
        246,3
        251,3
        252,3
        253,3
        254,3
        255,3
        256,0
        456,0
        406,
        101,0
        56,

  # 1-5: ventilation waives a rate below 14. 6: the waived rate is the further one. 7: it loses a tie.
  # 1, 11-13: acute renal failure outranks the creatinine.
  # 1: the highest PaO2 counts, and displaces the gradient. 2: the highest gradient. 3: only gases within the stay.
  - name: apsiii_applies_its_exceptions
    model: apsiii
    overrides: {vars: {definitions: m4bench}}
    given:
      - input: ref('apsiii_values')
        format: csv
        rows: |
          stay_id,resp_rate,creatinine,glucose,is_ventilated,has_renal_failure
          1,13.99,,50,true,true
          1,,1.5,,true,true
          2,13.99,,,false,false
          2,,1.49,400,false,false
          3,5,,200,true,false
          3,,1.5,200,true,false
          4,5,,,false,false
          4,,1.5,,false,false
          5,5,,,false,false
          5,,1.5,,false,false
          6,5,,,true,false
          6,,1.5,,true,false
          7,13,,,true,false
          7,25,1.5,,true,false
          8,,,,false,false
          8,,1.5,,false,false
          9,,,,false,false
          9,,1.5,,false,false
          10,,,,false,false
          10,,1.5,,false,false
          11,,,,false,true
          11,,1.5,,false,true
          12,,,,false,true
          12,,1.5,,false,true
          13,,,,false,true
          13,,1.5,,false,true
      - input: ref('apsiii_gases')
        format: csv
        rows: |
          stay_id,is_in_stay,is_in_first_day,pao2_points,aado2_points,acid_base_points
          1,true,true,15,,3
          1,true,false,2,,9
          1,true,true,,14,
          2,true,true,,7,
          2,true,true,,11,
          3,false,true,15,,12
    expect:
      format: csv
      rows: |
        stay_id,resp_rate_score,creatinine_score,glucose_score,pao2_aado2_score,acidbase_score
        1,0,10,9,2,9
        2,7,0,5,11,
        3,0,4,3,,
        4,17,4,,,
        5,17,4,,,
        6,0,4,,,
        7,6,4,,,
        8,,4,,,
        9,,4,,,
        10,,4,,,
        11,,10,,,
        12,,10,,,
        13,,10,,,
