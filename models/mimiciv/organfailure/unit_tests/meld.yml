unit_tests:
  # The last stay has no first-day rows at all.
  - name: meld_weights_limits_and_sodium
    model: meld
    overrides: {vars: {definitions: m4bench}}
    given:
      - input: ref('stg_icustays')
        format: csv
        rows: |
          stay_id
          1
          2
          3
          4
          5
          6
          7
          8
          9
          10
          11
          12
          13
          14
          15
          16
          17
          18
          19
          20
          21
          22
          23
          24
      - input: ref('first_day_rrt')
        rows:
          - {stay_id: 11, dialysis_present: null}
          - {stay_id: 12, dialysis_present: 1}
          - {stay_id: 13, dialysis_present: 1}
      - input: ref('first_day_lab')
        rows:
          # Missing and low results count as normal.
          - {stay_id: 1, creatinine_max: null, bilirubin_total_max: null, inr_max: null, sodium_min: null}
          - {stay_id: 2, creatinine_max: 0.5, bilirubin_total_max: 0.5, inr_max: 0.5, sodium_min: null}
          # Each weight, on both sides of a step in the score.
          - {stay_id: 3, creatinine_max: 3.529, bilirubin_total_max: 1, inr_max: 1, sodium_min: null}
          - {stay_id: 4, creatinine_max: 3.53, bilirubin_total_max: 1, inr_max: 1, sodium_min: null}
          - {stay_id: 5, creatinine_max: 1, bilirubin_total_max: 24.364, inr_max: 1, sodium_min: null}
          - {stay_id: 6, creatinine_max: 1, bilirubin_total_max: 24.365, inr_max: 1, sodium_min: null}
          - {stay_id: 7, creatinine_max: 1, bilirubin_total_max: 1, inr_max: 5.019, sodium_min: null}
          - {stay_id: 8, creatinine_max: 1, bilirubin_total_max: 1, inr_max: 5.02, sodium_min: null}
          # An INR of 1.1 gives an index of 0.7497, which is rounded once, to 7 points.
          - {stay_id: 9, creatinine_max: 1, bilirubin_total_max: 1, inr_max: 1.1, sodium_min: null}
          # Creatinine stops at 4. Dialysis (stays 12 and 13) makes it 4.
          - {stay_id: 10, creatinine_max: 4, bilirubin_total_max: 1.23, inr_max: 1, sodium_min: null}
          - {stay_id: 11, creatinine_max: 9, bilirubin_total_max: 1.23, inr_max: 1, sodium_min: null}
          - {stay_id: 12, creatinine_max: 1, bilirubin_total_max: 1.24, inr_max: 1, sodium_min: null}
          - {stay_id: 13, creatinine_max: null, bilirubin_total_max: 1.23, inr_max: 1, sodium_min: null}
          # The score stops at 40.
          - {stay_id: 14, creatinine_max: 4, bilirubin_total_max: 10, inr_max: 2.6, sodium_min: null}
          - {stay_id: 15, creatinine_max: 4, bilirubin_total_max: 40, inr_max: 9, sodium_min: 125}
          # Sodium counts above 11 points, from 137 down to 125.
          - {stay_id: 16, creatinine_max: 1, bilirubin_total_max: 1, inr_max: 1.5, sodium_min: 125}
          - {stay_id: 17, creatinine_max: 1, bilirubin_total_max: 1, inr_max: 1.6, sodium_min: 125}
          - {stay_id: 18, creatinine_max: 4, bilirubin_total_max: 1, inr_max: 1, sodium_min: 138}
          - {stay_id: 19, creatinine_max: 4, bilirubin_total_max: 1, inr_max: 1, sodium_min: 137}
          - {stay_id: 20, creatinine_max: 4, bilirubin_total_max: 1, inr_max: 1, sodium_min: 136}
          - {stay_id: 21, creatinine_max: 4, bilirubin_total_max: 1, inr_max: 1, sodium_min: 126}
          - {stay_id: 22, creatinine_max: 4, bilirubin_total_max: 1, inr_max: 1, sodium_min: 125}
          - {stay_id: 23, creatinine_max: 4, bilirubin_total_max: 1, inr_max: 1, sodium_min: 124}
    expect:
      format: csv
      rows: |
        stay_id,meld_initial,meld
        1,6,6
        2,6,6
        3,18,18.0
        4,19,19.0
        5,18,18.0
        6,19,19.0
        7,24,24.0
        8,25,25.0
        9,7,7
        10,20,20.0
        11,20,20.0
        12,21,21.0
        13,20,20.0
        14,39,39.0
        15,40,40.0
        16,11,11
        17,12,23.088
        18,20,20.0
        19,20,20.0
        20,20,20.66
        21,20,27.26
        22,20,27.92
        23,20,27.92
        24,6,6
