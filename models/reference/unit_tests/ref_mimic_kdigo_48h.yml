unit_tests:
  - name: ref_mimic_kdigo_48h_takes_the_highest_stages_of_two_days
    model: ref_mimic_kdigo_48h
    given:
      - input: ref('stg_icustays')
        rows:
          - {stay_id: 1, intime: "2150-01-01 12:00:00", outtime: "2150-01-02 12:00:00"}
          - {stay_id: 2, intime: "2150-01-01 12:00:00"}
          - {stay_id: 3, intime: "2150-01-01 12:00:00"}
      - input: ref('m4bench_kdigo_stages')
        rows:
          # Both ends count, also after the stay has ended; the smoothed stage does not.
          - {stay_id: 1, charttime: "2150-01-01 11:59:00", aki_stage: 3, aki_stage_creat: 3}
          - {stay_id: 1, charttime: "2150-01-01 12:00:00", aki_stage: 1, aki_stage_creat: 1, aki_stage_smoothed: 3}
          - {stay_id: 1, charttime: "2150-01-03 12:00:00", aki_stage: 2, aki_stage_uo: 2}
          - {stay_id: 1, charttime: "2150-01-03 12:01:00", aki_stage: 3, aki_stage_crrt: 3}
          - {stay_id: 2, charttime: "2150-01-02 00:00:00", aki_stage: 3, aki_stage_crrt: 3}
          - {stay_id: 3, aki_stage: 0}
    expect:
      format: csv
      rows: |
        stay_id,aki_stage,aki_stage_creat,aki_stage_uo,aki_stage_crrt
        1,2,1,2,0
        2,3,0,0,3
        3,0,0,0,0
