models:
  - name: eicu_pivoted_bg
    description: >-
      Blood gases at each draw. Each test has its latest valid revision, also if that is stored as text, such as `50%`.
      A PaO2 under 40 mmHg is taken to be venous, and rejected, if the nearest SpO2 within an hour is 92% or more.
    config:
      alias: pivoted_bg
      tags: [eicu_code]
      meta:
        grain: unit stay and draw time
        options: [lone_items, results_as_text]
        key: [patientunitstayid, chartoffset]
        row_count:
          at_most: >-
            (select distinct patientunitstayid, labresultoffset from @stg_eicu_lab where labname in (select labname
            from @eicu_lab_items where concept = 'pivoted_bg')) as draws
        must:
          a row has a value: coalesce(fio2, pao2, paco2, ph, aniongap, basedeficit, baseexcess, peep) is not null
          FiO2 is a fraction: fio2 between 0.2 and 1
        known_rows: {demo: {corrected: 15913, m4bench: 15899, mimic-code: 15899}}
        methods: >-
          Blood gases at each draw. Each test has its latest valid revision. {results_as_text}. {implausible_values}.
        citations:
          - Pollard et al., Sci Data 2018;5:180178
          - eicu-code, for the definition
        limits:
          - >-
            eICU does not name the specimen, so a venous gas passes for arterial unless its PaO2 is rejected.
          - >-
            Many rows hold only an anion gap, and are no blood gas.
          - >-
            A revision that holds two different results is dropped, because nothing says which is right.
        peer_limits:
          - >-
            Under `mimic-code` and `m4bench`, a revision without a time is dropped.
    data_tests: [checks]
    columns:
      - {name: patientunitstayid, description: '{{ doc("patientunitstayid") }}'}
      - {name: chartoffset, description: '{{ doc("chartoffset") }}', config: {meta: {unit: min}}}
      - {name: fio2, description: "Inspired oxygen as a fraction, also where it was reported in percent.", config: {meta: {unit: ratio}}}
      - {name: pao2, description: Arterial partial pressure of oxygen., config: {meta: {unit: mmHg}}}
      - {name: paco2, description: Arterial partial pressure of carbon dioxide., config: {meta: {unit: mmHg}}}
      - {name: ph, description: The blood's pH., config: {meta: {unit: pH}}}
      - {name: aniongap, description: Anion gap., config: {meta: {unit: mEq/L}}}
      - {name: basedeficit, description: Base deficit., config: {meta: {unit: mEq/L}}}
      - {name: baseexcess, description: Base excess., config: {meta: {unit: mEq/L}}}
      - {name: peep, description: Positive end-expiratory pressure., config: {meta: {unit: cmH2O}}}
