models:
  - name: crrt
    description: >
      The machine settings, pressures and state of the circuit during continuous renal replacement therapy. Of several
      values at one time, the largest number or the last text in order is kept, and a flag is 1 if any says so.
    config:
      tags: [mimic_code]
      meta:
        grain: ICU stay and charting time
        key: [stay_id, charttime]
        row_count:
          one_row_per: >
            (
              select distinct stay_id, charttime from @stg_chartevents
              where itemid in (select itemid from @chart_items where concept = 'crrt') and value is not null
            ) as times
        must:
          flags are 0 or 1: system_active in (0, 1) and clots in (0, 1)
          worsening is flagged or NULL: clots_increasing = 1 and clotted = 1
        known_rows: {demo: 580}
        citations:
          - mimic-code (MIT Laboratory for Computational Physiology), concept crrt
        limits:
          - Values are as charted, without a check for plausibility.
          - A row does not show that the therapy was running.
    data_tests: [checks]
    columns:
      - {name: stay_id, description: '{{ doc("stay_id") }}'}
      - {name: charttime, description: '{{ doc("charttime") }}'}
      - {name: crrt_mode, description: "The mode, such as CVVHDF."}
      - {name: access_pressure, description: Pressure in the line from the patient., config: {meta: {unit: mmHg}}}
      - {name: blood_flow, description: Blood flow through the circuit., config: {meta: {unit: mL/min}}}
      - {name: citrate, description: The rate of citrate anticoagulant., config: {meta: {unit: mL/h}}}
      - {name: current_goal, description: The goal for fluid balance., config: {meta: {unit: mL}}}
      - {name: dialysate_fluid, description: The dialysate solution.}
      - {name: dialysate_rate, description: The flow of dialysate., config: {meta: {unit: mL/h}}}
      - {name: effluent_pressure, description: Pressure in the effluent line., config: {meta: {unit: mmHg}}}
      - {name: filter_pressure, description: Pressure at the filter., config: {meta: {unit: mmHg}}}
      - {name: heparin_concentration, description: "The strength of the heparin solution, as text.", config: {meta: {unit: units/mL}}}
      - {name: heparin_dose, description: The rate of heparin., config: {meta: {unit: units/h}}}
      - {name: hourly_patient_fluid_removal, description: The fluid to be taken from the patient in an hour., config: {meta: {unit: mL}}}
      - {name: prefilter_replacement_rate, description: The flow of replacement fluid before the filter., config: {meta: {unit: mL/h}}}
      - {name: postfilter_replacement_rate, description: The flow of replacement fluid after the filter., config: {meta: {unit: mL/h}}}
      - {name: replacement_fluid, description: The replacement solution.}
      - {name: replacement_rate, description: The flow of replacement fluid., config: {meta: {unit: mL/h}}}
      - {name: return_pressure, description: Pressure in the line back to the patient., config: {meta: {unit: mmHg}}}
      - {name: ultrafiltrate_output, description: The volume of ultrafiltrate., config: {meta: {unit: mL}}}
      - {name: system_active, description: "1 if running or just started, 0 if stopped or recirculating, else NULL."}
      - {name: clots, description: "1 if clots were seen, 0 if charted as absent, else NULL."}
      - {name: clots_increasing, description: "1 if clots were growing, else NULL."}
      - {name: clotted, description: "1 if the circuit had clotted, else NULL."}
