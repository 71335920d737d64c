unit_tests:
  # Every listed name counts. An order with two of them gives one row, and its repeat another. Eprosartan and Lisinopril
  # give none.
  - name: arb_finds_each_name
    model: arb
    overrides: {vars: {definitions: m4bench}}
    given:
      - {input: ref('drug_names'), format: sql, fixture: whole_seed}
      - input: ref('stg_prescriptions')
        format: csv
        rows: |
          drug
          Azilsartan
          Candesartan
          Irbesartan
          Losartan
          Olmesartan
          Sacubitril
          Telmisartan
          Valsartan
          Atacand
          Avapro
          Benicar
          Cozaar
          Diovan
          Edarbi
          Entresto
          Micardis
          Sacubitril-VALSARTAN (24mg-26mg)
          Sacubitril-VALSARTAN (24mg-26mg)
          Eprosartan
          Lisinopril
    expect:
      format: csv
      rows: |
        arb
        Azilsartan
        Candesartan
        Irbesartan
        Losartan
        Olmesartan
        Sacubitril
        Telmisartan
        Valsartan
        Atacand
        Avapro
        Benicar
        Cozaar
        Diovan
        Edarbi
        Entresto
        Micardis
        Sacubitril-VALSARTAN (24mg-26mg)
        Sacubitril-VALSARTAN (24mg-26mg)
