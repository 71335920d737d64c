unit_tests:
  - name: ref_mimic_apsiii_24h_scores_only_first_day_gases
    model: ref_mimic_apsiii_24h
    given:
      - input: ref('m4bench_apsiii')
        rows:
          - {stay_id: 1, apsiii: 40, hr_score: 5, pao2_aado2_score: 0, acidbase_score: 12}
          - {stay_id: 2, apsiii: 27, pao2_aado2_score: 15, acidbase_score: 12}
          - {stay_id: 3, apsiii: 0}
      - input: ref('m4bench_apsiii_gases')
        rows:
          # A later gas neither adds acid-base points nor, by its better PaO2, hides the first day's.
          - {stay_id: 1, is_in_stay: true, is_in_first_day: true, pao2_points: 5, acid_base_points: 1}
          - {stay_id: 1, is_in_stay: true, is_in_first_day: false, pao2_points: 0, acid_base_points: 12}
          - {stay_id: 2, is_in_stay: true, is_in_first_day: false, pao2_points: 15, acid_base_points: 12}
          # A stay without an end still has its first day.
          - {stay_id: 3, is_in_stay: false, is_in_first_day: true, aado2_points: 11, acid_base_points: 2}
    expect:
      rows:
        - {stay_id: 1, apsiii: 11, hr_score: 5, pao2_aado2_score: 5, acidbase_score: 1, gcs_score: 0}
        - {stay_id: 2, apsiii: 0, hr_score: 0, pao2_aado2_score: 0, acidbase_score: 0, gcs_score: 0}
        - {stay_id: 3, apsiii: 13, hr_score: 0, pao2_aado2_score: 11, acidbase_score: 2, gcs_score: 0}
