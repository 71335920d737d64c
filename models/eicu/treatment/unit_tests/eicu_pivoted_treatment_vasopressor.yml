unit_tests:
  # By minute. 1: a path and one below it share a row. 2 to 5: inotropes and single paths that count. 6 to 9: near
  # misses.
  - name: eicu_pivoted_treatment_vasopressor_matches_paths
    model: eicu_pivoted_treatment_vasopressor
    given:
      - {input: ref('eicu_treatments'), format: sql, fixture: whole_seed}
      - input: ref('stg_eicu_treatment')
        format: csv
        rows: |
          treatmentoffset,treatmentstring
          1,cardiovascular|shock|vasopressors
          1,cardiovascular|shock|vasopressors|vasopressin
          2,neurologic|therapy for controlling cerebral perfusion pressure|vasopressors|phenylephrine
          3,cardiovascular|ventricular dysfunction|inotropic agent|epinephrine <= 0.1 micrograms/kg/min
          4,surgery|cardiac therapies|inotropic agent|dopamine 5-15 micrograms/kg/min
          5,gastrointestinal|medications|hormonal therapy (for varices)|vasopressin
          6,surgery|cardiac therapies|inotropic agent|epinephrine
          7,cardiovascular|shock|inotropic agent|dobutamine
          8,cardiovascular|shock|inotropic agent
          9,cardiovascular|shock|vasopressors withheld
    expect:
      format: csv
      rows: |
        chartoffset,vasopressor
        1,1
        2,1
        3,1
        4,1
        5,1
