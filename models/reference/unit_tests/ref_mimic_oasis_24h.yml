unit_tests:
  - name: ref_mimic_oasis_24h_counts_elapsed_minutes_before_the_icu
    model: ref_mimic_oasis_24h
    given:
      - input: ref('m4bench_oasis')
        format: csv
        rows: |
          stay_id,preiculos_score,age_score
          1,5,6
          2,5,
          3,5,
          4,0,
      - input: ref('stg_admissions')
        rows:
          - {hadm_id: 1, admittime: "2150-01-01 00:00:00"}
          - {hadm_id: 2, admittime: "2150-01-01 00:00:30"}
      - input: ref('stg_icustays')
        rows:
          # 10.2 minutes is 10 minutes and 12 seconds.
          - {stay_id: 1, hadm_id: 1, intime: "2150-01-01 00:10:11"}
          - {stay_id: 2, hadm_id: 1, intime: "2150-01-01 00:10:12"}
          - {stay_id: 3, hadm_id: 1, intime: "2150-01-01 00:10:59"}
          # 297 minute marks, but only 296.5 minutes.
          - {stay_id: 4, hadm_id: 2, intime: "2150-01-01 04:57:00"}
    expect:
      format: csv
      rows: |
        stay_id,preiculos_score,age_score,oasis
        1,5,6,11
        2,3,0,3
        3,3,0,3
        4,3,0,3
