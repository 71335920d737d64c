models:
  - name: eicu_pivoted_lab
    description: >-
      Chemistry and haematology at each draw. Each test has its latest valid revision, also if that is stored as text.
      A result beyond the assay's range is 0.0001 beyond its limit, so that `<20` scores as below 20.
    config:
      alias: pivoted_lab
      tags: [eicu_code]
      meta:
        grain: unit stay and draw time
        options: [implausible_values, lone_items, results_as_text, true_zeros]
        key: [patientunitstayid, chartoffset]
        row_count:
          at_most: >-
            (select distinct patientunitstayid, labresultoffset from @stg_eicu_lab where labname in (select labname
            from @eicu_lab_items where concept = 'pivoted_lab')) as draws
        must:
          a row has a value: >-
            coalesce(albumin, bilirubin, bun, calcium, chloride, creatinine, glucose, bicarbonate, totalco2,
            hematocrit, hemoglobin, inr, lactate, platelets, potassium, ptt, sodium, wbc, bands, alt, ast, alp) is not
            null
        known_rows: {demo: {corrected: 52862, m4bench: 52759, mimic-code: 52759}}
        methods: >-
          Chemistry and haematology at each draw. Each test has its latest valid revision. {results_as_text}.
        citations:
          - Pollard et al., Sci Data 2018;5:180178
          - eicu-code, for the definition
        limits:
          - >-
            A revision that holds two different results is dropped, because nothing says which is right.
        peer_limits:
          - >-
            Under `mimic-code` and `m4bench`, a revision without a time is dropped, and so are true extremes, such as a
            bilirubin under 0.2 mg/dL or an INR over 15.
    data_tests: [checks]
    columns:
      - {name: patientunitstayid, description: '{{ doc("patientunitstayid") }}'}
      - {name: chartoffset, description: '{{ doc("chartoffset") }}', config: {meta: {unit: min}}}
      - {name: albumin, description: Albumin., config: {meta: {unit: g/dL}}}
      - {name: bilirubin, description: Total bilirubin., config: {meta: {unit: mg/dL}}}
      - {name: bun, description: Blood urea nitrogen., config: {meta: {unit: mg/dL}}}
      - {name: calcium, description: Total calcium., config: {meta: {unit: mg/dL}}}
      - {name: chloride, description: Chloride., config: {meta: {unit: mmol/L}}}
      - {name: creatinine, description: Creatinine., config: {meta: {unit: mg/dL}}}
      - {name: glucose, description: "Laboratory or bedside glucose, whichever is higher.", config: {meta: {unit: mg/dL}}}
      - {name: bicarbonate, description: Bicarbonate., config: {meta: {unit: mmol/L}}}
      - {name: totalco2, description: Total carbon dioxide., config: {meta: {unit: mmol/L}}}
      - {name: hematocrit, description: Haematocrit., config: {meta: {unit: "%"}}}
      - {name: hemoglobin, description: Haemoglobin., config: {meta: {unit: g/dL}}}
      - {name: inr, description: International normalised ratio., config: {meta: {unit: ratio}}}
      - {name: lactate, description: Lactate., config: {meta: {unit: mmol/L}}}
      - {name: platelets, description: Platelet count., config: {meta: {unit: K/µL}}}
      - {name: potassium, description: Potassium., config: {meta: {unit: mmol/L}}}
      - {name: ptt, description: Partial thromboplastin time., config: {meta: {unit: s}}}
      - {name: sodium, description: Sodium., config: {meta: {unit: mmol/L}}}
      - {name: wbc, description: White cell count., config: {meta: {unit: K/µL}}}
      - {name: bands, description: Band neutrophils., config: {meta: {unit: "%"}}}
      - {name: alt, description: Alanine aminotransferase., config: {meta: {unit: IU/L}}}
      - {name: ast, description: Aspartate aminotransferase., config: {meta: {unit: IU/L}}}
      - {name: alp, description: Alkaline phosphatase., config: {meta: {unit: IU/L}}}
