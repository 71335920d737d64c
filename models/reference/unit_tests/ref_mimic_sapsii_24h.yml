unit_tests:
  - name: ref_mimic_sapsii_24h_fills_with_zero
    model: ref_mimic_sapsii_24h
    given:
      - input: ref('m4bench_sapsii')
        rows: [{stay_id: 1, sapsii: 13, age_score: 7, admissiontype_score: 6}]
    expect:
      rows: [{stay_id: 1, sapsii: 13, age_score: 7, pao2fio2_score: 0, gcs_score: 0, admissiontype_score: 6}]
