unit_tests:
  - name: first_day_sofa_scores_both_sides_of_every_limit
    model: first_day_sofa
    overrides: {vars: {definitions: m4bench}}
    given:
      # Stays 1 to 8 step through each organ's limits together: the milder side, then the worse.
      # Stays 9 to 14 do so for urine and the other drugs. A ventilated ratio cannot earn 1 or 2 (5, 9),
      # nor an unventilated one 3 or 4 (10). A rate of 0 scores for norepinephrine only (15, 16). Stay 17 has no data.
      - input: ref('first_day_sofa_values')
        format: csv
        rows: |
          stay_id,unventilated_pf_ratio,ventilated_pf_ratio,platelets,bilirubin,mean_pressure,dopamine,dobutamine,epinephrine,norepinephrine,gcs,creatinine,urine
          1,400,,150,1.1,70,,,,,15,1.1,
          2,399,,149,1.2,69,,,,,14,1.2,
          3,300,,100,1.9,69,0,,,,13,1.9,
          4,299,,99,2.0,69,0.1,,,,12,2.0,
          5,,200,50,5.9,,5,,,,10,3.4,
          6,,199,49,6.0,,5.1,,,,9,3.5,
          7,,100,20,11.9,,15,,,,6,4.9,
          8,,99,19,12.0,,15.1,,,,5,5.0,
          9,,350,,,,,0.1,,,,,500
          10,99,,,,,,20,,,,,499
          11,,,,,,,,0.1,,,,200
          12,,,,,,,,0.11,,,1.2,199
          13,,,,,,,,,0.1,,5.0,499
          14,,,,,,6,,,0.11,,,
          15,,,,,,,,,0,,,
          16,,,,,,0,0,,,,,
          17,,,,,,,,,,,,
    expect:
      format: csv
      rows: |
        stay_id,respiration,coagulation,liver,cardiovascular,cns,renal,sofa
        1,0,0,0,0,0,0,0
        2,1,1,1,1,1,1,6
        3,1,1,1,1,1,1,6
        4,2,2,2,2,2,2,12
        5,0,2,2,2,2,2,10
        6,3,3,3,3,3,3,18
        7,3,3,3,3,3,3,18
        8,4,4,4,4,4,4,24
        9,0,,,2,,0,2
        10,2,,,2,,3,7
        11,,,,3,,3,6
        12,,,,4,,4,8
        13,,,,3,,4,7
        14,,,,4,,,4
        15,,,,3,,,3
        16,,,,0,,,0
        17,,,,,,,0
