unit_tests:
  - name: norepinephrine_keeps_its_own_believed_rows
    model: norepinephrine
    given:
      - input: ref('vasoactive_rows')
        rows:
          # A missing rate passes through. Another drug, a rejected row and a rate of 0 do not.
          - {stay_id: 1, drug: norepinephrine, vaso_rate: 0.25}
          - {stay_id: 2, drug: norepinephrine}
          - {stay_id: 3, drug: epinephrine, vaso_rate: 0.25}
          - {stay_id: 4, drug: norepinephrine, vaso_rate: 250, rejection: implausible}
          - {stay_id: 5, drug: norepinephrine, vaso_rate: 0}
    expect:
      rows:
        - {stay_id: 1, vaso_rate: 0.25}
        - {stay_id: 2, vaso_rate: null}
