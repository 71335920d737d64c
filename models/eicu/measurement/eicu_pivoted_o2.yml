models:
  - name: eicu_pivoted_o2
    description: >-
      Oxygen delivery as charted by nurses. Valid values with the same charting and entry time are averaged.
      A value out of range is NULL, so a row can be empty.
    config:
      alias: pivoted_o2
      tags: [eicu_code]
      meta:
        grain: unit stay, charting time and entry time
        options: [results_as_text]
        key: [patientunitstayid, chartoffset, entryoffset]
        row_count:
          at_most: >-
            (select distinct patientunitstayid, chartoffset, entryoffset from @stg_eicu_nursecharting where label in
            (select label from @eicu_nursing_items where concept = 'pivoted_o2')) as times
        known_rows: {demo: 29826}
        methods: >-
          Oxygen delivery as charted by nurses. Valid values with the same charting and entry time are averaged.
        citations:
          - Pollard et al., Sci Data 2018;5:180178
          - eicu-code, for the definition
        limits:
          - >-
            `o2_flow` mixes litres with percentages, which only the device tells apart.
    data_tests: [checks]
    columns:
      - {name: patientunitstayid, description: '{{ doc("patientunitstayid") }}'}
      - {name: chartoffset, description: '{{ doc("chartoffset") }}', config: {meta: {unit: min}}}
      - {name: entryoffset, description: '{{ doc("entryoffset") }}', config: {meta: {unit: min}}}
      - {name: o2_flow, description: Oxygen flow in L/min or concentration in percent., config: {meta: {unit: as charted}}}
      - {name: o2_device, description: "The device, in free text; of several texts, the last in byte order."}
      - {name: etco2, description: End-tidal carbon dioxide., config: {meta: {unit: mmHg}}}
