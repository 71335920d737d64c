unit_tests:
  - name: norepinephrine_keeps_its_own_running_rows
    model: norepinephrine
    given:
      - input: ref('vasoactive_rows')
        rows:
          # A missing or rejected rate passes through. Another drug and a rate of 0 do not.
          - {stay_id: 1, drug: norepinephrine, vaso_rate: 0.25}
          - {stay_id: 2, drug: norepinephrine}
          - {stay_id: 3, drug: epinephrine, vaso_rate: 0.25}
          - {stay_id: 4, drug: norepinephrine, rejection: implausible}
          - {stay_id: 5, drug: norepinephrine, vaso_rate: 0}
    expect:
      rows:
        - {stay_id: 1, vaso_rate: 0.25}
        - {stay_id: 2, vaso_rate: null}
        - {stay_id: 4, vaso_rate: null}
