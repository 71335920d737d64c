unit_tests:
  - name: ref_mimic_sirs_24h_fills_with_zero
    model: ref_mimic_sirs_24h
    given:
      - input: ref('m4bench_sirs')
        rows: [{stay_id: 1, sirs: 1, resp_score: 1}]
    expect:
      rows: [{stay_id: 1, sirs: 1, temp_score: 0, heart_rate_score: 0, resp_score: 1, wbc_score: 0}]
