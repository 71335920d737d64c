models:
  - name: lods
    description: >-
      The Logistic Organ Dysfunction System score for the first ICU day. An organ without data is NULL and adds nothing
      to the total.
    config:
      tags: [mimic_code]
      meta:
        level: {highest: lods}
        grain: ICU stay
        options:
          [labs_without_admission, lods_renal_inputs, lods_urea_threshold, score_gas_window, score_rules, unknown_values]
        key: [stay_id]
        row_count:
          one_row_per: "@stg_icustays"
        must:
          the total is the sum of the components: >-
            lods is not distinct from coalesce(neurologic, 0) + coalesce(cardiovascular, 0) + coalesce(renal, 0) +
            coalesce(pulmonary, 0) + coalesce(hematologic, 0) + coalesce(hepatic, 0)
          the total is 0 to 22: lods between 0 and 22
          the lungs score 0, 1 or 3: pulmonary in (0, 1, 3)
        known_rows: {demo: 140, v2.2: 73181, v3.1: 94458}
        methods: >-
          The Logistic Organ Dysfunction System (LODS) score of each ICU stay. An organ without data added no points.
          Vital signs, urine output and routine laboratory results came from the first ICU day. {score_gas_window}.
          {lods_urea_threshold}. {lods_renal_inputs}. {gcs_intubated}. {part_day_urine}.
        citations:
          - Le Gall et al., JAMA 1996;276:802
          - Johnson et al., J Am Med Inform Assoc 2018;25:32 (mimic-code)
        limits:
          - An intubated patient keeps the last testable GCS, however old, and has none if never testable.
          - Prothrombin time is compared with a fixed standard of 12 s, since the laboratory's control is not recorded.
        peer_limits:
          - >-
            Under `mimic-code` and `m4bench`, a prothrombin time under 3 s earns a point, and supported lungs without a
            gas score 0.
    data_tests: [checks]
    columns:
      - {name: subject_id, description: '{{ doc("subject_id") }}'}
      - {name: hadm_id, description: '{{ doc("hadm_id") }}'}
      - {name: stay_id, description: '{{ doc("stay_id") }}'}
      - {name: lods, description: "The sum of the six organ scores, 0 to 22.", config: {meta: {unit: points}}}
      - {name: neurologic, description: "0, 1, 3 or 5, from the lowest GCS total.", config: {meta: {unit: points}}}
      - {name: cardiovascular, description: "0, 1, 3 or 5, from heart rate and systolic pressure.", config: {meta: {unit: points}}}
      - {name: renal, description: "0, 1, 3 or 5, from urea nitrogen, creatinine and urine output.", config: {meta: {unit: points}}}
      - {name: pulmonary, description: "0, 1 or 3, from the first day's lowest arterial PaO2/FiO2 under invasive ventilation or a mask. 0 without such support; NULL with it but without a gas.", config: {meta: {unit: points}}}
      - {name: hematologic, description: "0, 1 or 3, from white cells and platelets.", config: {meta: {unit: points}}}
      - {name: hepatic, description: "0 or 1, from bilirubin and prothrombin time.", config: {meta: {unit: points}}}
