models:
  - name: eicu_pivoted_vital_other
    description: >-
      Haemodynamics and other pressures as charted by nurses. Valid values with the same charting and entry time are
      averaged. A value out of range is NULL, so a row can be empty.
    config:
      alias: pivoted_vital_other
      tags: [eicu_code]
      meta:
        grain: unit stay, charting time and entry time
        options: [alternate_items, resistance_ceiling, results_as_text]
        key: [patientunitstayid, chartoffset, entryoffset]
        row_count:
          at_most: >-
            (select distinct patientunitstayid, chartoffset, entryoffset from @stg_eicu_nursecharting where label in
            (select label from @eicu_nursing_items where concept = 'pivoted_vital_other')) as times
        known_rows: {demo: {corrected: 5310, m4bench: 2148, mimic-code: 2148}}
        methods: >-
          Haemodynamics and other pressures as charted by nurses. Valid values with the same charting and entry time are
          averaged.
        citations:
          - Pollard et al., Sci Data 2018;5:180178
          - eicu-code, for the definition
    data_tests: [checks]
    columns:
      - {name: patientunitstayid, description: '{{ doc("patientunitstayid") }}'}
      - {name: chartoffset, description: '{{ doc("chartoffset") }}', config: {meta: {unit: min}}}
      - {name: entryoffset, description: '{{ doc("entryoffset") }}', config: {meta: {unit: min}}}
      - {name: pasystolic, description: Systolic pulmonary artery pressure., config: {meta: {unit: mmHg}}}
      - {name: padiastolic, description: Diastolic pulmonary artery pressure., config: {meta: {unit: mmHg}}}
      - {name: pamean, description: Mean pulmonary artery pressure., config: {meta: {unit: mmHg}}}
      - {name: sv, description: Stroke volume., config: {meta: {unit: mL}}}
      - {name: co, description: Cardiac output., config: {meta: {unit: L/min}}}
      - {name: svr, description: Systemic vascular resistance., config: {meta: {unit: dyn·s/cm⁵}}}
      - {name: icp, description: Intracranial pressure., config: {meta: {unit: mmHg}}}
      - {name: ci, description: Cardiac index., config: {meta: {unit: L/min/m²}}}
      - {name: svri, description: Systemic vascular resistance index., config: {meta: {unit: dyn·s·m²/cm⁵}}}
      - {name: cpp, description: Cerebral perfusion pressure., config: {meta: {unit: mmHg}}}
      - {name: svo2, description: Mixed venous oxygen saturation., config: {meta: {unit: "%"}}}
      - {name: paop, description: Pulmonary artery occlusion pressure., config: {meta: {unit: mmHg}}}
      - {name: pvr, description: Pulmonary vascular resistance., config: {meta: {unit: dyn·s/cm⁵}}}
      - {name: pvri, description: Pulmonary vascular resistance index., config: {meta: {unit: dyn·s·m²/cm⁵}}}
      - {name: iap, description: Intra-abdominal pressure., config: {meta: {unit: mmHg}}}
