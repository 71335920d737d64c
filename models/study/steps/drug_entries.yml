models:
  - name: drug_entries
    description: Each database's doses, infusions and orders, with route, frequency and dose read from their words.
    config:
      meta:
        grain: source row and drug
        key: []
        no_key: The same dose can be given twice in one minute.
        options: [as_needed_orders]
        must:
          a dose is positive: dose > 0
    data_tests: [checks]
unit_tests:
  - name: drug_entries_read_units_routes_and_frequencies
    model: drug_entries
    given:
      - {input: ref('drugs'), format: sql, fixture: whole_seed}
      - {input: ref('words'), format: sql, fixture: whole_seed}
      - {input: ref('study_drugs_given'), rows: []}
      - {input: ref('clif_study_drugs_given'), rows: []}
      - {input: ref('eicu_study_drugs_given'), rows: []}
      - {input: ref('clif_study_drug_orders'), rows: []}
      - {input: ref('eicu_study_drug_orders'), rows: []}
      - input: ref('study_drug_orders')
        format: csv
        rows: |
          filed_under,drug,route,amount,amount_unit,strength,frequency
          1,fentanyl,IV,0.5,mg,,Q6H
          2,prednisone,PO/NG,5000,mcg,,DAILY
          3,albumin,IV,100,mL,0.25,ONCE
          4,heparin,SC,5000,UNIT,,TID
          5,morphine,PR,4,mL,,Q4H:PRN
          6,hydrocortisone,PR,25,mg,,BID
          7,midazolam,MISC,100,mg,,TITRATE TO RASS
    expect:
      format: csv
      rows: |
        filed_under,route,dose,doses_per_day,rejection
        1,iv,500,4,
        2,enteral,5,1,
        3,iv,25,,
        4,sc,5000,3,
        5,rectal,,,as needed
        6,rectal,25,2,not systemic
        7,,,,
