models:
  - name: eicu_pivoted_bg
    description: Blood gases at each draw. Each test has its latest valid revision.
    config:
      alias: pivoted_bg
      tags: [eicu_code]
      meta:
        grain: unit stay and draw time
        key: [patientunitstayid, chartoffset]
        row_count:
          at_most: >-
            (select distinct patientunitstayid, labresultoffset from @stg_eicu_lab where labname in (select labname
            from @eicu_lab_items where concept = 'pivoted_bg')) as draws
        must:
          a row has a value: coalesce(fio2, pao2, paco2, ph, aniongap, basedeficit, baseexcess, peep) is not null
          FiO2 is a fraction: fio2 between 0.2 and 1
        known_rows: {demo: 15899}
        citations:
          - Pollard et al., Sci Data 2018;5:180178
          - eicu-code, for the definition
        limits:
          - Many rows hold only an anion gap, and are no blood gas.
          - An invalid revision leaves the earlier result standing.
          - A revision is dropped if it has no time or holds two different results.
          - A result reported only as text, such as `<0.2`, is lost.
    data_tests: [guarantees, expectations]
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
