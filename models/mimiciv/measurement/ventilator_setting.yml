models:
  - name: ventilator_setting
    description: >
      Ventilator settings and readings at each charting time. Of simultaneous values the largest is kept, and
      impossible ones are NULL.
    config:
      tags: [mimic_code]
      meta:
        grain: patient and charting time
        options: [implausible_values]
        key: [subject_id, charttime]
        row_count:
          one_row_per: >
            (
              select distinct subject_id, charttime from @stg_chartevents
              where itemid in (select itemid from @chart_items where concept = 'ventilator_setting')
              and value is not null and stay_id is not null
            ) as times
        must:
          FiO2 is a percentage: fio2 between 20 and 100
        known_rows: {demo: 2064}
        methods: >-
          Ventilator settings and readings at each charting time. Of simultaneous values the largest is kept.
          {implausible_values}.
        citations:
          - mimic-code (MIT Laboratory for Computational Physiology), concept ventilator_setting
        limits:
          - >-
            A row does not show that the patient was on a ventilator, because FiO2 is charted for masks and high-flow
            oxygen too.
    data_tests: [checks]
    columns:
      - {name: subject_id, description: '{{ doc("subject_id") }}'}
      - {name: stay_id, description: '{{ doc("stay_id") }}'}
      - {name: charttime, description: '{{ doc("charttime") }}'}
      - {name: respiratory_rate_set, description: Set respiratory rate., config: {meta: {unit: /min}}}
      - {name: respiratory_rate_total, description: Total respiratory rate., config: {meta: {unit: /min}}}
      - {name: respiratory_rate_spontaneous, description: Rate of spontaneous breaths., config: {meta: {unit: /min}}}
      - {name: minute_volume, description: Minute volume., config: {meta: {unit: L/min}}}
      - {name: tidal_volume_set, description: Set tidal volume., config: {meta: {unit: mL}}}
      - {name: tidal_volume_observed, description: Observed tidal volume., config: {meta: {unit: mL}}}
      - {name: tidal_volume_spontaneous, description: Tidal volume of spontaneous breaths., config: {meta: {unit: mL}}}
      - {name: plateau_pressure, description: Plateau pressure., config: {meta: {unit: cmH2O}}}
      - {name: peep, description: "Positive end-expiratory pressure: the larger of the set and the total, which includes auto-PEEP.", config: {meta: {unit: cmH2O}}}
      - {name: fio2, description: Inspired oxygen. A fraction is turned into a percentage., config: {meta: {unit: "%"}}}
      - {name: flow_rate, description: Flow rate., config: {meta: {unit: L/min}}}
      - {name: ventilator_mode, description: "The mode, as charted."}
      - {name: ventilator_mode_hamilton, description: "The mode of a Hamilton ventilator, as charted."}
      - {name: ventilator_type, description: The make of ventilator.}
