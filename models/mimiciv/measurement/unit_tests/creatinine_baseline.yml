unit_tests:
  # Admission 1: the lowest value is on the limit of normal. 2 and 3: just above it, a man and a woman get the estimate.
  # 4 and 5: with chronic kidney disease, a high value stands. 6: without it, it does not.
  # 7 and 8: no creatinine, with and without the disease. 9 has just turned 18, and 10 has not.
  # 11 to 13: where the disease is unknown, only a normal value gives a baseline.
  - name: creatinine_baseline_is_measured_or_estimated
    model: creatinine_baseline
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('stays'), rows: []}
      - input: ref('baseline_patients')
        format: csv
        rows: |
          hadm_id,gender,age,ckd
          1,M,80,0
          2,M,80,0
          3,F,80,0
          4,M,80,1
          5,M,80,1
          6,M,80,0
          7,M,80,1
          8,M,80,0
          9,M,18,0
          10,M,17.99,0
          11,M,80,
          12,M,80,
          13,M,80,
      - input: ref('baseline_creatinines')
        format: csv
        rows: |
          hadm_id,creatinine
          1,3
          1,1.1
          2,1.11
          3,1.11
          4,3
          5,3
          6,3
          9,0.6
          10,0.6
          11,1.1
          12,1.11
    expect:
      format: csv
      rows: |
        hadm_id,scr_min,ckd,scr_baseline
        1,1.1,0,1.1
        2,1.11,0,1.016342811154422
        3,1.11,0,0.7847631066622115
        4,3,1,3
        5,3,1,3
        6,3,0,1.016342811154422
        7,,1,
        8,,0,1.016342811154422
        9,0.6,0,0.6
        11,1.1,,1.1
        12,1.11,,
        13,,,
