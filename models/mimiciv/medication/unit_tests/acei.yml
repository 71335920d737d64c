unit_tests:
  # Every listed name counts. An order with two of them gives one row, and its repeat another. Prilosec and Losartan
  # give none.
  - name: acei_finds_each_name
    model: acei
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('drug_names'), format: sql, fixture: whole_seed}
      - input: ref('stg_prescriptions')
        format: csv
        rows: |
          drug
          Benazepril
          Captopril
          Enalapril
          Fosinopril
          Lisinopril
          Moexipril
          Perindopril
          Quinapril
          Ramipril
          Trandolapril
          Enalaprilat or LISINOPRIL
          Enalaprilat or LISINOPRIL
          Prilosec
          Losartan
    expect:
      format: csv
      rows: |
        acei
        Benazepril
        Captopril
        Enalapril
        Fosinopril
        Lisinopril
        Moexipril
        Perindopril
        Quinapril
        Ramipril
        Trandolapril
        Enalaprilat or LISINOPRIL
        Enalaprilat or LISINOPRIL
