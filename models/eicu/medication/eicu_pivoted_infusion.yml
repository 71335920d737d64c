models:
  - name: eicu_pivoted_infusion
    description: Which vasoactive drugs or heparin were charted as infusions at each time, unless at a rate of 0.
    config:
      alias: pivoted_infusion
      tags: [eicu_code]
      meta:
        grain: unit stay and charting time
        options: [zero_rate]
        key: [patientunitstayid, chartoffset]
        row_count:
          at_most: "(select distinct patientunitstayid, infusionoffset from @stg_eicu_infusiondrug) as times"
        must:
          a row has a drug: >-
            $zero_rate = 'stopped' or (coalesce(dopamine, 0) + coalesce(dobutamine, 0) + norepinephrine + phenylephrine
            + epinephrine + vasopressin + milrinone + heparin > 0)
        known_rows: {demo: 8563}
        methods: The vasoactive drugs and heparin that were charted as infusions at each time. {zero_rate}.
        citations:
          - Pollard et al., Sci Data 2018;5:180178
          - eicu-code, for the definition
        limits:
          - Many hospitals chart no infusions, so no row does not mean no drug.
          - Heparin includes line flushes.
    data_tests: [checks]
    columns:
      - {name: patientunitstayid, description: '{{ doc("patientunitstayid") }}'}
      - {name: chartoffset, description: '{{ doc("chartoffset") }}', config: {meta: {unit: min}}}
      - {name: dopamine, description: "1 if dopamine was charted, otherwise NULL."}
      - {name: dobutamine, description: "1 if dobutamine was charted, otherwise NULL."}
      - {name: norepinephrine, description: "1 if norepinephrine was charted, otherwise 0."}
      - {name: phenylephrine, description: "1 if phenylephrine was charted, otherwise 0."}
      - {name: epinephrine, description: "1 if epinephrine was charted, otherwise 0."}
      - {name: vasopressin, description: "1 if vasopressin was charted, otherwise 0."}
      - {name: milrinone, description: "1 if milrinone was charted, otherwise 0."}
      - {name: heparin, description: "1 if heparin was charted, otherwise 0."}
