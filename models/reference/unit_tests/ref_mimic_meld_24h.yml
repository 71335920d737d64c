unit_tests:
  - name: ref_mimic_meld_24h_rounds_through_three_decimals
    model: ref_mimic_meld_24h
    given:
      - input: ref('m4bench_meld')
        rows:
          # The index is 0.7497, which the concept rounds to 0.7.
          - {stay_id: 1, inr_max: 1.1}
          # 0.7487 stays below the half either way.
          - {stay_id: 2, inr_max: 1.099}
          # 1.2496 becomes 13, which is above the limit for the sodium term: 13 + 1.32 * 2 - 0.033 * 13 * 2.
          - {stay_id: 3, creatinine_max: 1.8848, sodium_min: 135}
          - {stay_id: 4}
    expect:
      rows: [{stay_id: 1, meld: 8}, {stay_id: 2, meld: 7}, {stay_id: 3, meld: 14.782}, {stay_id: 4, meld: 6}]
