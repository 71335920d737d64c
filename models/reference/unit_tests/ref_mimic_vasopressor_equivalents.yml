unit_tests:
  - name: ref_mimic_vasopressor_equivalents_keeps_the_largest_dose_to_3_decimals
    model: ref_mimic_vasopressor_equivalents
    given:
      - input: ref('m4bench_vasoactive_agent')
        rows:
          # Overlapping orders merge; the next segment stays apart.
          - {stay_id: 1, starttime: "2150-01-01 01:00:00", endtime: "2150-01-01 02:00:00", norepinephrine: 0.1}
          - {stay_id: 1, starttime: "2150-01-01 01:00:00", endtime: "2150-01-01 02:00:00", norepinephrine: 0.3}
          - {stay_id: 1, starttime: "2150-01-01 02:00:00", endtime: "2150-01-01 03:00:00", vasopressin: 2.4}
          # A half rounds up, and the dose is not rounded to 4 decimals first.
          - {stay_id: 2, norepinephrine: 0.0625}
          - {stay_id: 3, norepinephrine: 0.06249}
          # An inotrope alone makes no row.
          - {stay_id: 4, dobutamine: 5}
    expect:
      rows:
        - {stay_id: 1, norepinephrine_equivalent_dose: 0.3}
        - {stay_id: 1, norepinephrine_equivalent_dose: 0.1}
        - {stay_id: 2, norepinephrine_equivalent_dose: 0.063}
        - {stay_id: 3, norepinephrine_equivalent_dose: 0.062}
