models:
  - name: eicu_sofa
    description: >-
      The Sequential Organ Failure Assessment for each hour of a unit stay, and its total over the last 24 hours, by
      MIMIC-IV's rules. An hour includes its end but not its start. Hour 0 ends at admission, and the day before it
      feeds the rolling scores. Mean pressure is the nurses' or, in an hour without one, the monitors' mean.
      The treatment list's notes count for a drug that the stay never charts, or while its dose is unknown.
    config:
      alias: sofa
      meta:
        level: {highest: sofa_24hours}
        grain: unit stay and hour
        key: [patientunitstayid, hr]
        sequence: {column: hr, within: [patientunitstayid], from: 0}
        row_count:
          at_least: "@eicu_stays"
        must:
          organs score 0 to 4: >-
            respiration_24hours between 0 and 4 and coagulation_24hours between 0 and 4 and liver_24hours between 0
            and 4 and cardiovascular_24hours between 0 and 4 and cns_24hours between 0 and 4 and renal_24hours between
            0 and 4
          the total is the sum of six known organs: >-
            sofa_24hours is not null and sofa_24hours is not distinct from respiration_24hours + coagulation_24hours +
            liver_24hours + cardiovascular_24hours + cns_24hours + renal_24hours
          an unmeasured organ has no points: >-
            (respiration_measured = 1 or respiration_24hours = 0) and (coagulation_measured = 1 or coagulation_24hours
            = 0) and (liver_measured = 1 or liver_24hours = 0) and (cardiovascular_measured = 1 or
            cardiovascular_24hours = 0) and (cns_measured = 1 or cns_24hours = 0) and (renal_measured = 1 or
            renal_24hours = 0)
          hours count from admission: endoffset = 60 * hr and startoffset = endoffset - 60
          no hour starts after discharge: >-
            hr = 0 or startoffset < (select max(stays.unitdischargeoffset) from @stg_eicu_patient as stays where
            stays.patientunitstayid = tested.patientunitstayid)
        known_rows: {demo: {corrected: 150093, m4bench: 150093, mimic-code: 147645}}
        methods: >-
          The Sequential Organ Failure Assessment (SOFA) at each hour of a unit stay, as the sum of each organ's worst
          score over the last 24 hours. An organ without data in that time added no points, a catecholamine at an
          unknown dose earned its lowest tier, and the Glasgow Coma Scale was taken as charted.
          {respiration_without_gas}.
        citations:
          - Vincent et al., Intensive Care Med 1996;22:707
          - Rice et al., Chest 2007;132:410 (respiration_without_gas=spo2_ratio)
          - Johnson et al., J Am Med Inform Assoc 2018;25:32 (mimic-code)
          - Pollard et al., Sci Data 2018;5:180178 (eICU)
        limits:
          - >-
            Hospitals feed different tables, so read the total with the `_measured` flags and
            `hospital_charts_infusions`.
          - >-
            A drug at an unknown dose, as in mL/h, earns its lowest tier unless the treatment list gives a band. The
            true score may be higher.
          - >-
            A GCS that is not marked untestable is taken as charted, so sedation and intubation lower it more than on
            MIMIC-IV.
          - >-
            Respiration needs a charted FiO2, since room air is never assumed, and scores 3 or 4 only under inferred
            invasive ventilation.
          - Vasopressin, phenylephrine and angiotensin II earn no points, since the paper names none of them.
    data_tests: [checks]
    columns:
      - {name: patientunitstayid, description: '{{ doc("patientunitstayid") }}'}
      - {name: hr, description: Hours from unit admission to the end of this hour., config: {meta: {unit: h}}}
      - {name: startoffset, description: "The start of the hour, from unit admission.", config: {meta: {unit: min}}}
      - {name: endoffset, description: "The end of the hour, from unit admission.", config: {meta: {unit: min}}}
      - {name: pao2fio2ratio_novent, description: Lowest PaO2/FiO2 without invasive ventilation., config: {meta: {unit: mmHg}}}
      - {name: pao2fio2ratio_vent, description: Lowest PaO2/FiO2 under invasive ventilation., config: {meta: {unit: mmHg}}}
      - {name: rate_epinephrine, description: Highest known rate of epinephrine in the hour., config: {meta: {unit: mcg/kg/min}}}
      - {name: rate_norepinephrine, description: Highest known rate of norepinephrine in the hour., config: {meta: {unit: mcg/kg/min}}}
      - {name: rate_dopamine, description: Highest known rate of dopamine in the hour., config: {meta: {unit: mcg/kg/min}}}
      - {name: rate_dobutamine, description: Highest known rate of dobutamine in the hour., config: {meta: {unit: mcg/kg/min}}}
      - {name: meanbp_min, description: Lowest mean arterial pressure., config: {meta: {unit: mmHg}}}
      - {name: gcs_min, description: Lowest Glasgow Coma Scale total., config: {meta: {unit: points}}}
      - {name: uo_24hr, description: "Highest urine output over 22 or more charted hours, scaled to 24.", config: {meta: {unit: mL/day}}}
      - {name: bilirubin_max, description: Highest total bilirubin., config: {meta: {unit: mg/dL}}}
      - {name: creatinine_max, description: Highest creatinine., config: {meta: {unit: mg/dL}}}
      - {name: platelet_min, description: Lowest platelet count., config: {meta: {unit: K/µL}}}
      - {name: respiration, description: '{{ doc("sofa_respiration") }}', config: {meta: {unit: points}}}
      - {name: coagulation, description: '{{ doc("sofa_coagulation") }}', config: {meta: {unit: points}}}
      - {name: liver, description: '{{ doc("sofa_liver") }}', config: {meta: {unit: points}}}
      - {name: cardiovascular, description: '{{ doc("sofa_cardiovascular") }}', config: {meta: {unit: points}}}
      - {name: cns, description: '{{ doc("sofa_cns") }}', config: {meta: {unit: points}}}
      - {name: renal, description: '{{ doc("sofa_renal") }}', config: {meta: {unit: points}}}
      - {name: respiration_24hours, description: Highest `respiration` of this hour and the 23 before it; 0 without data., config: {meta: {unit: points}}}
      - {name: coagulation_24hours, description: Highest `coagulation` of this hour and the 23 before it; 0 without data., config: {meta: {unit: points}}}
      - {name: liver_24hours, description: Highest `liver` of this hour and the 23 before it; 0 without data., config: {meta: {unit: points}}}
      - {name: cardiovascular_24hours, description: Highest `cardiovascular` of this hour and the 23 before it; 0 without data., config: {meta: {unit: points}}}
      - {name: cns_24hours, description: Highest `cns` of this hour and the 23 before it; 0 without data., config: {meta: {unit: points}}}
      - {name: renal_24hours, description: Highest `renal` of this hour and the 23 before it; 0 without data., config: {meta: {unit: points}}}
      - {name: sofa_24hours, description: '{{ doc("sofa_total") }}', config: {meta: {unit: points}}}
      - {name: respiration_measured, description: '{{ doc("eicu_organ_measured") }}'}
      - {name: coagulation_measured, description: '{{ doc("eicu_organ_measured") }}'}
      - {name: liver_measured, description: '{{ doc("eicu_organ_measured") }}'}
      - {name: cardiovascular_measured, description: '{{ doc("eicu_organ_measured") }}'}
      - {name: cns_measured, description: '{{ doc("eicu_organ_measured") }}'}
      - {name: renal_measured, description: '{{ doc("eicu_organ_measured") }}'}
      - {name: dose_unknown, description: "1 if a scored drug is given in this hour at an unknown dose or only in a band, else 0."}
      - {name: hospital_charts_infusions, description: '{{ doc("eicu_hospital_charts_infusions") }}'}
