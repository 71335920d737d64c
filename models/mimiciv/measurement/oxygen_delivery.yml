models:
  - name: oxygen_delivery
    description: >-
      The oxygen flow and up to four delivery devices charted at one time. Of rival flows the last recorded wins, and
      then the highest. A repeated or empty device takes a place too, and an impossible flow is NULL.
    config:
      tags: [mimic_code]
      meta:
        grain: patient and time with a charted oxygen flow or device
        options: [implausible_values, lone_items, oxygen_device_order]
        key: [subject_id, charttime]
        row_count:
          one_row_per: >-
            ( select distinct subject_id, charttime from @stg_chartevents where itemid in (select itemid from
            @chart_items where concept = 'oxygen_delivery' and (measure <> 'device' or $lone_items = 'kept')) and value
            is not null ) as times
        known_rows: {demo: {corrected: 3036, m4bench: 1154, mimic-code: 1154}}
        methods: The oxygen flow and up to four delivery devices at each charting time. {oxygen_device_order}.
        citations:
          - mimic-code (MIT Laboratory for Computational Physiology), concept oxygen_delivery
        limits:
          - >-
            The first device is the last recorded and need not be the most intensive, so read all four, as `ventilation`
            does.
    data_tests: [checks]
    columns:
      - {name: subject_id, description: '{{ doc("subject_id") }}'}
      - {name: stay_id, description: '{{ doc("stay_id") }}'}
      - {name: charttime, description: '{{ doc("charttime") }}'}
      - {name: o2_flow, description: Oxygen flow of the main device or of BiPAP., config: {meta: {unit: L/min}}}
      - {name: o2_flow_additional, description: Oxygen flow of an additional cannula., config: {meta: {unit: L/min}}}
      - {name: o2_delivery_device_1, description: "The first device, as charted. Some names end in a space."}
      - {name: o2_delivery_device_2, description: The second device.}
      - {name: o2_delivery_device_3, description: The third device.}
      - {name: o2_delivery_device_4, description: The fourth device.}
