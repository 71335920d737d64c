unit_tests:
  - name: sofa_doses_are_sampled_on_the_hour
    model: sofa_doses
    overrides: {vars: {definitions: m4bench}}
    given:
      - input: ref('sofa_infusions')
        rows:
          # An infusion is seen at its end but not at its start.
          - {drug: dopamine, starttime: "2150-01-01 01:00:00", endtime: "2150-01-01 03:00:00", vaso_rate: 1}
          # Between two hours it is missed; across one it counts.
          - {drug: dopamine, starttime: "2150-01-01 04:01:00", endtime: "2150-01-01 04:59:00", vaso_rate: 2}
          - {drug: dopamine, starttime: "2150-01-01 05:59:00", endtime: "2150-01-01 06:01:00", vaso_rate: 3}
          # One that ends before it starts never runs.
          - {drug: dopamine, starttime: "2150-01-01 09:30:00", endtime: "2150-01-01 07:30:00", vaso_rate: 4}
          # An unknown dose is seen on the same hours as a known one.
          - {drug: norepinephrine, starttime: "2150-01-01 00:00:00", endtime: "2150-01-01 01:00:00", dose_above: 0}
          - {drug: norepinephrine, starttime: "2150-01-01 01:00:00", endtime: "2150-01-01 02:01:00", vaso_rate: 0.2}
          # A note counts at its own time. Vasopressin is not scored.
          - {drug: dobutamine, starttime: "2150-01-01 10:30:00", endtime: "2150-01-01 10:30:00", dose_above: 0}
          - {drug: vasopressin, starttime: "2150-01-01 00:00:00", endtime: "2150-01-01 01:00:00", dose_above: 0}
    expect:
      format: csv
      rows: |
        drug,seen_at,vaso_rate,dose
        dopamine,2150-01-01 02:00:00,1,1
        dopamine,2150-01-01 03:00:00,1,1
        dopamine,2150-01-01 06:00:00,3,3
        norepinephrine,2150-01-01 01:00:00,,0.000001
        norepinephrine,2150-01-01 02:00:00,0.2,0.2
        dobutamine,2150-01-01 10:30:00,,0.000001
