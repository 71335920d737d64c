models:
  - name: eicu_first_day_sofa
    description: >-
      The Sequential Organ Failure Assessment, from the worst values from 6 hours before unit admission to 24 hours
      after it (urine: from admission, scaled to 24 hours if at least 6 are covered), by MIMIC-IV's rules. An organ
      without data is NULL. Mean pressure is the nurses' or, in an hour without one, the monitors' mean.
      The treatment list's notes count for a drug that the stay never charts, or while its dose is unknown.
    config:
      alias: first_day_sofa
      meta:
        level: {highest: sofa}
        grain: unit stay
        key: [patientunitstayid]
        row_count:
          one_row_per: "(select stay_id as patientunitstayid from @eicu_stays) as stays"
        must:
          organs score 0 to 4: >-
            respiration between 0 and 4 and coagulation between 0 and 4 and liver between 0 and 4 and cardiovascular
            between 0 and 4 and cns between 0 and 4 and renal between 0 and 4
          the total is the sum of the organs: >-
            sofa is not distinct from coalesce(respiration, 0) + coalesce(coagulation, 0) + coalesce(liver, 0) +
            coalesce(cardiovascular, 0) + coalesce(cns, 0) + coalesce(renal, 0)
          an unknown dose earns points: dose_unknown = 0 or coalesce(cardiovascular, 0) >= 2
        known_rows: {demo: 2520, v2.0: 200859}
        methods: >-
          The Sequential Organ Failure Assessment (SOFA) from the worst values between {first_days.hours_before} hours
          before unit admission and {first_days.hours_after} hours after it, with urine counted from admission and
          scaled to 24 hours. An organ without
          data added no points, a catecholamine at an unknown dose earned its lowest tier, and the Glasgow Coma
          Scale was taken as charted. {respiration_without_gas}.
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
      - {name: sofa, description: '{{ doc("sofa_total") }}', config: {meta: {unit: points}}}
      - {name: respiration, description: '{{ doc("sofa_respiration") }}', config: {meta: {unit: points}}}
      - {name: coagulation, description: '{{ doc("sofa_coagulation") }}', config: {meta: {unit: points}}}
      - {name: liver, description: '{{ doc("sofa_liver") }}', config: {meta: {unit: points}}}
      - {name: cardiovascular, description: '{{ doc("sofa_cardiovascular") }}', config: {meta: {unit: points}}}
      - {name: cns, description: '{{ doc("sofa_cns") }}', config: {meta: {unit: points}}}
      - {name: renal, description: '{{ doc("sofa_renal") }}', config: {meta: {unit: points}}}
      - {name: respiration_measured, description: '{{ doc("eicu_organ_measured") }}'}
      - {name: coagulation_measured, description: '{{ doc("eicu_organ_measured") }}'}
      - {name: liver_measured, description: '{{ doc("eicu_organ_measured") }}'}
      - {name: cardiovascular_measured, description: '{{ doc("eicu_organ_measured") }}'}
      - {name: cns_measured, description: '{{ doc("eicu_organ_measured") }}'}
      - {name: renal_measured, description: '{{ doc("eicu_organ_measured") }}'}
      - {name: dose_unknown, description: "1 if a scored drug is given in the window at an unknown dose or only in a band, else 0."}
      - {name: hospital_charts_infusions, description: '{{ doc("eicu_hospital_charts_infusions") }}'}
