models:
  - name: vitalsign
    description: >-
      Bedside vital signs at each charting time. Each is the mean of the valid readings at that time. A time whose
      readings are all invalid keeps its row, with NULL values.
    config:
      tags: [mimic_code]
      meta:
        grain: ICU stay and charting time
        options: [alternate_items, implausible_values, temperature_rounding]
        key: [stay_id, charttime]
        stated:
          temperature_decimals: "mean_of('temperature')), <n>) as temperature"
        row_count:
          one_row_per: >
            (
              select distinct stay_id, charttime from @stg_chartevents
              where itemid in (select itemid from @chart_items where concept = 'vitalsign') and stay_id is not null
            ) as times
        known_rows: {demo: {corrected: 21105, m4bench: 21086, mimic-code: 21086}}
        methods: >-
          Bedside vital signs at each charting time. Each is the mean of the valid readings at that time.
        citations:
          - mimic-code (MIT Laboratory for Computational Physiology), concept vitalsign
        limits:
          - Simultaneous arterial-line and cuff pressures are averaged, and no column holds the arterial line alone.
    data_tests: [checks]
    columns:
      - {name: subject_id, description: '{{ doc("subject_id") }}'}
      - {name: stay_id, description: '{{ doc("stay_id") }}'}
      - {name: charttime, description: '{{ doc("charttime") }}'}
      - {name: heart_rate, description: Heart rate., config: {meta: {unit: /min}}}
      - {name: sbp, description: "Systolic pressure, by arterial line or cuff.", config: {meta: {unit: mmHg}}}
      - {name: dbp, description: "Diastolic pressure, by arterial line or cuff.", config: {meta: {unit: mmHg}}}
      - {name: mbp, description: "Mean arterial pressure, by arterial line or cuff.", config: {meta: {unit: mmHg}}}
      - {name: sbp_ni, description: Systolic pressure by cuff., config: {meta: {unit: mmHg}}}
      - {name: dbp_ni, description: Diastolic pressure by cuff., config: {meta: {unit: mmHg}}}
      - {name: mbp_ni, description: Mean arterial pressure by cuff., config: {meta: {unit: mmHg}}}
      - {name: resp_rate, description: "Respiratory rate, from the monitor or the ventilator.", config: {meta: {unit: /min}}}
      - {name: temperature, description: "Temperature, with Fahrenheit readings converted.", config: {meta: {unit: °C}}}
      - {name: temperature_site, description: Where the temperature was taken.}
      - {name: spo2, description: Oxygen saturation by pulse oximetry., config: {meta: {unit: "%"}}}
      - {name: glucose, description: "Glucose in serum, whole blood or a finger stick.", config: {meta: {unit: mg/dL}}}
