models:
  - name: ref_mimic_sofa_24h
    description: >-
      M4Bench's reference for first-day SOFA, from the worst values from 6 hours before ICU entry to 24 hours after it
      (urine: from entry). An organ without data scores 0, and epinephrine or norepinephrine scores only at a rate
      above 0.
    config:
      alias: mimic_sofa_24h
      meta:
        grain: ICU stay
        options: [band_gaps]
        key: [stay_id]
        skill: sofa-score
        row_count:
          one_row_per: "@stg_icustays"
        must:
          organs score 0 to 4: >-
            respiration between 0 and 4 and coagulation between 0 and 4 and liver between 0 and 4 and cardiovascular
            between 0 and 4 and cns between 0 and 4 and renal between 0 and 4
          the total is the sum of six known organs: >-
            sofa is not null and sofa is not distinct from respiration + coagulation + liver + cardiovascular + cns +
            renal
        stated:
          only_above_zero: case when <name> > 0 then <name> end
        known_rows: {demo: 140, v2.2: 73181, v3.1: 94458}
        contract:
          family: sofa
          scored: [sofa, respiration, coagulation, liver, cardiovascular, cns, renal]
          tasks:
            mimic-sofa-24h: {coverage: 1, match: 1, withheld: [sofa, first_day_sofa]}
            mimic-sofa-24h-raw: {coverage: 1, match: 0.90, withheld: all}
        methods: >-
          The Sequential Organ Failure Assessment (SOFA) from the worst values between {first_days.hours_before} hours
          before ICU entry and {first_days.hours_after} hours after it, with urine counted from entry. An organ without
          data added no points, and epinephrine or norepinephrine scored only at a rate above 0. {gcs_intubated}.
          {respiration_without_gas}.
        citations:
          - Vincent et al., Intensive Care Med 1996;22:707
          - M4Bench, for the definition of the reference
        limits:
          - An organ without data counts as normal in the total.
          - A ventilated PaO2/FiO2 of 200 or more earns no points, unlike in the hourly score.
          - >-
            An infusion counts however briefly it runs, where the paper asks for an hour. One that started before the
            window is missed.
          - Urine is not scaled to a full day, so a short stay can look oliguric.
          - An intubated patient has a GCS of 15, and so looks neurologically normal.
          - Respiration scores 3 or 4 only under invasive ventilation.
          - Vasopressin and phenylephrine earn no points.
          - A bilirubin of exactly 12 mg/dL or a creatinine of exactly 5 mg/dL scores 4.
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
