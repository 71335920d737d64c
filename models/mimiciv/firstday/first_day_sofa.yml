models:
  - name: first_day_sofa
    description: >-
      The Sequential Organ Failure Assessment, from the worst values from 6 hours before ICU entry to 24 hours after
      it (urine: from entry, scaled to 24 hours if at least 6 are covered). An organ without data is NULL. A drug at an
      unknown dose earns its lowest tier, and a rate within 1% of a limit counts as set to it.
    config:
      tags: [mimic_code]
      meta:
        level: {highest: sofa}
        grain: ICU stay
        options: [band_gaps]
        key: [stay_id]
        skill: sofa-score
        row_count:
          one_row_per: "@stays"
        must:
          organs score 0 to 4: >-
            respiration between 0 and 4 and coagulation between 0 and 4 and liver between 0 and 4 and cardiovascular
            between 0 and 4 and cns between 0 and 4 and renal between 0 and 4
          the total is the sum of the organs: >-
            sofa is not distinct from coalesce(respiration, 0) + coalesce(coagulation, 0) + coalesce(liver, 0) +
            coalesce(cardiovascular, 0) + coalesce(cns, 0) + coalesce(renal, 0)
        known_rows: {demo: 140, v2.2: 73181, v3.1: 94458}
        methods: >-
          The Sequential Organ Failure Assessment (SOFA) from the worst values between {first_days.hours_before} hours
          before ICU entry and {first_days.hours_after} hours after it, with urine counted from entry. An organ without
          data added no points. {gcs_intubated}. {respiration_without_gas}.
        citations:
          - Vincent et al., Intensive Care Med 1996;22:707
          - Rice et al., Chest 2007;132:410 (respiration_without_gas=spo2_ratio)
          - Johnson et al., J Am Med Inform Assoc 2018;25:32 (mimic-code)
        limits:
          - An organ without data counts as normal in the total, so read it with the `_measured` flags.
          - An infusion counts however briefly it runs, where the paper asks for an hour.
          - Vasopressin, phenylephrine and angiotensin II earn no points, since the paper names none of them.
          - Respiration scores 3 or 4 only under invasive ventilation; the paper does not define respiratory support.
          - Under `respiration_without_gas=spo2_ratio`, no column marks a PaO2/FiO2 that was estimated from SpO2.
        projections:
          clif:
            known_rows: {demo: 140}
            limits:
              - An organ without data counts as normal in the total, so read it with the `_measured` flags.
              - An infusion counts however briefly it runs, and vasopressin, phenylephrine and angiotensin II earn no points.
              - Respiration scores 3 or 4 only under invasive ventilation, and a site's `po2_arterial` can hold venous gases.
              - A GCS is taken as charted, unless a verbal score of 0 marks the patient as intubated.
              - Without continuous drugs circulation rests on the pressure alone, and without urine the kidney on creatinine.
    data_tests: [checks]
    columns:
      - {name: subject_id, description: '{{ doc("subject_id") }}'}
      - {name: hadm_id, description: '{{ doc("hadm_id") }}'}
      - {name: stay_id, description: '{{ doc("stay_id") }}'}
      - {name: sofa, description: '{{ doc("sofa_total") }}', config: {meta: {unit: points}}}
      - {name: respiration, description: '{{ doc("sofa_respiration") }}', config: {meta: {unit: points}}}
      - {name: coagulation, description: '{{ doc("sofa_coagulation") }}', config: {meta: {unit: points}}}
      - {name: liver, description: '{{ doc("sofa_liver") }}', config: {meta: {unit: points}}}
      - {name: cardiovascular, description: '{{ doc("sofa_cardiovascular") }}', config: {meta: {unit: points}}}
      - {name: cns, description: '{{ doc("sofa_cns") }}', config: {meta: {unit: points}}}
      - {name: renal, description: '{{ doc("sofa_renal") }}', config: {meta: {unit: points}}}
      - {name: respiration_measured, description: 1 if `respiration` rests on any data; 0 if the total only assumes it normal.}
      - {name: coagulation_measured, description: 1 if `coagulation` rests on any data; 0 if the total only assumes it normal.}
      - {name: liver_measured, description: 1 if `liver` rests on any data; 0 if the total only assumes it normal.}
      - {name: cardiovascular_measured, description: 1 if `cardiovascular` rests on any data; 0 if the total only assumes it normal.}
      - {name: cns_measured, description: 1 if `cns` rests on any data; 0 if the total only assumes it normal.}
      - {name: renal_measured, description: 1 if `renal` rests on any data; 0 if the total only assumes it normal.}
