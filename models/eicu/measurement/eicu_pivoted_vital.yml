models:
  - name: eicu_pivoted_vital
    description: >-
      Vital signs as charted by nurses, not as the monitors recorded them. Valid values with the same charting and entry
      time are averaged. A value out of range is NULL, so a row can be empty.
    config:
      alias: pivoted_vital
      tags: [eicu_code]
      meta:
        grain: unit stay, charting time and entry time
        options: [results_as_text]
        key: [patientunitstayid, chartoffset, entryoffset]
        row_count:
          at_most: >-
            (select distinct patientunitstayid, chartoffset, entryoffset from @stg_eicu_nursecharting where label in
            (select label from @eicu_nursing_items where concept = 'pivoted_vital')) as times
        must:
          saturation is a percentage: spo2 between 0 and 100
        known_rows: {demo: 215112}
        methods: >-
          Vital signs as charted by nurses. Valid values with the same charting and entry time are averaged.
        citations:
          - Pollard et al., Sci Data 2018;5:180178
          - eicu-code, for the definition
        limits:
          - >-
            `MAP (mmHg)` is taken as invasive, though the label names no method.
    data_tests: [checks]
    columns:
      - {name: patientunitstayid, description: '{{ doc("patientunitstayid") }}'}
      - {name: chartoffset, description: '{{ doc("chartoffset") }}', config: {meta: {unit: min}}}
      - {name: entryoffset, description: '{{ doc("entryoffset") }}', config: {meta: {unit: min}}}
      - {name: heartrate, description: Heart rate., config: {meta: {unit: /min}}}
      - {name: respiratoryrate, description: Respiratory rate., config: {meta: {unit: /min}}}
      - {name: spo2, description: Oxygen saturation., config: {meta: {unit: "%"}}}
      - {name: nibp_systolic, description: "Systolic pressure, by cuff.", config: {meta: {unit: mmHg}}}
      - {name: nibp_diastolic, description: "Diastolic pressure, by cuff.", config: {meta: {unit: mmHg}}}
      - {name: nibp_mean, description: "Mean pressure, by cuff.", config: {meta: {unit: mmHg}}}
      - {name: temperature, description: Body temperature., config: {meta: {unit: °C}}}
      - {name: temperaturelocation, description: "Where the temperature was taken; of several texts, the last in byte order."}
      - {name: ibp_systolic, description: "Systolic pressure, invasive.", config: {meta: {unit: mmHg}}}
      - {name: ibp_diastolic, description: "Diastolic pressure, invasive.", config: {meta: {unit: mmHg}}}
      - {name: ibp_mean, description: "Mean pressure, invasive.", config: {meta: {unit: mmHg}}}
