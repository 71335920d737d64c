unit_tests:
  - name: ref_mimic_sofa_24h_fills_with_zero_and_ignores_stopped_pressors
    model: ref_mimic_sofa_24h
    given:
      - input: ref('m4bench_first_day_sofa_values')
        rows:
          # Without data every organ is 0.
          - {stay_id: 1}
          # A rate of 0 earns nothing, and leaves the pressure to score.
          - {stay_id: 2, epinephrine: 0}
          - {stay_id: 3, norepinephrine: 0, mean_pressure: 69}
          # Above 0 and up to 0.1 scores 3.
          - {stay_id: 4, epinephrine: 0.001}
          - {stay_id: 5, norepinephrine: 0.001}
          - {stay_id: 6, norepinephrine: 0.1}
          - {stay_id: 7, norepinephrine: 0.11}
          # As in the concept, a ventilated ratio of 200 earns nothing.
          - {stay_id: 8, ventilated_pf_ratio: 200, unventilated_pf_ratio: 399, platelets: 99, bilirubin: 6, gcs: 5, urine: 499}
    expect:
      format: csv
      rows: |
        stay_id,respiration,coagulation,liver,cardiovascular,cns,renal,sofa
        1,0,0,0,0,0,0,0
        2,0,0,0,0,0,0,0
        3,0,0,0,1,0,0,1
        4,0,0,0,3,0,0,3
        5,0,0,0,3,0,0,3
        6,0,0,0,3,0,0,3
        7,0,0,0,4,0,0,4
        8,1,2,3,0,4,3,13
