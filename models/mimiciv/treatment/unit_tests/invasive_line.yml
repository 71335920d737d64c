unit_tests:
  # Every item and every spelling once, paired arbitrarily, since the label comes from the dictionary. Other spellings
  # stay as they are. Item 225441 is not a line.
  - name: invasive_line_merges_spellings
    model: invasive_line
    given:
      - {input: ref('procedure_items'), format: sql, fixture: whole_seed}
      - {input: ref('line_names'), format: sql, fixture: whole_seed}
      - input: ref('stg_d_items')
        format: csv
        rows: |
          itemid,label
          224263,Arterial Line
          224264,A-Line
          224267,CCO PAC
          224268,CCO PA Line
          224269,Dialysis Catheter
          224270,Dialysis Line
          224272,Tunneled (Hickman) Line
          224273,IABP line
          224560,Multi-lumen
          225199,PA Catheter
          225202,PA line
          225203,PICC Line
          225204,PICC line
          225205,Indwelling Port (PortaCath)
          225315,Presep Catheter
          225752,Pre-Sep Catheter
          225761,Trauma line
          225789,Trauma Line
          226124,TripleIntroducer
          227719,Midline
          228169,Sheath
          228201,AVA
          228202,ICP Catheter
          228286,arterial line
          225441,Hemodialysis
      - input: ref('stg_procedureevents')
        format: csv
        rows: |
          itemid,location
          224263,Left Antecub
          224264,Right Antecub
          224267,Left Axilla.
          224268,Right Axilla.
          224269,Left Brachial.
          224270,Right Brachial.
          224272,Left Femoral.
          224273,Right Femoral.
          224560,Left Radial.
          225199,
          225202,
          225203,
          225204,
          225205,
          225315,
          225752,
          225761,
          225789,
          226124,
          227719,
          228169,
          228201,
          228202,
          228286,
          225441,
    expect:
      format: csv
      rows: |
        line_type,line_site
        Arterial,Left Antecube
        Arterial,Right Antecube
        Continuous Cardiac Output PA,Left Axilla
        Continuous Cardiac Output PA,Right Axilla
        Dialysis,Left Brachial
        Dialysis,Right Brachial
        Hickman,Left Femoral
        IABP,Right Femoral
        Multi Lumen,Left Radial.
        PA,
        PA,
        PICC,
        PICC,
        Portacath,
        Pre-Sep,
        Pre-Sep,
        Trauma,
        Trauma,
        Triple Introducer,
        Midline,
        Sheath,
        AVA,
        ICP Catheter,
        arterial line,
