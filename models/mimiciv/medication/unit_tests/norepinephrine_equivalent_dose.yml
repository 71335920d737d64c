unit_tests:
  - name: norepinephrine_equivalent_dose_weighs_five_vasopressors
    model: norepinephrine_equivalent_dose
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('unknown_doses'), rows: []}
      - input: ref('vasoactive_agent')
        rows:
          # Each drug fills one digit of the sum.
          - {stay_id: 1, norepinephrine: 1, epinephrine: 0.2, phenylephrine: 0.3, dopamine: 0.4, vasopressin: 0.012}
          # A half rounds up, and a repeated segment stays.
          - {stay_id: 2, norepinephrine: 0.00015}
          - {stay_id: 2, norepinephrine: 0.00014}
          # A rate of 0 makes a row; inotropes and pauses do not.
          - {stay_id: 3, dopamine: 0, dobutamine: 5}
          - {stay_id: 4, dobutamine: 5, milrinone: 0.5}
          - {stay_id: 5}
    expect:
      rows:
        - {stay_id: 1, norepinephrine_equivalent_dose: 1.2345}
        - {stay_id: 2, norepinephrine_equivalent_dose: 0.0002}
        - {stay_id: 2, norepinephrine_equivalent_dose: 0.0001}
        - {stay_id: 3, norepinephrine_equivalent_dose: 0}
