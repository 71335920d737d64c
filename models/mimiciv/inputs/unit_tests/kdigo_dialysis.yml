unit_tests:
  - name: kdigo_dialysis_is_a_charted_mode_under_mimic_code
    model: kdigo_dialysis
    overrides: {vars: {definitions: mimic-code}}
    given:
      - {input: ref('acute_dialysis'), rows: []}
      - input: ref('crrt')
        rows:
          # Only a charted mode makes a row.
          - {stay_id: 2, charttime: '2150-01-10 10:00:00', crrt_mode: 'CVVH'}
          - {stay_id: 2, charttime: '2150-01-10 11:00:00', crrt_mode: null}
    expect:
      format: csv
      rows: |
        stay_id,charttime
        2,2150-01-10 10:00:00
