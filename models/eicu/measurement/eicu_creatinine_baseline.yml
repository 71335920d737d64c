models:
  - name: eicu_creatinine_baseline
    description: >-
      A baseline serum creatinine for each unit stay of a known adult, by MIMIC-IV's rule. It is the stay's lowest value
      if that is normal or the patient has chronic kidney disease, and otherwise an estimate from age and sex by the
      MDRD equation without its race term.
    config:
      alias: creatinine_baseline
      meta:
        grain: adult unit stay
        key: [patientunitstayid]
        row_count:
          one_row_per: "(select stay_id as patientunitstayid from @eicu_stays where age >= 18) as adults"
        must:
          the baseline is the lowest value or the estimate: >-
            scr_baseline is not distinct from mdrd_est or scr_baseline is not distinct from scr_min
          with an estimate, only chronic kidney disease without a creatinine has no baseline: >-
            mdrd_est is null or (scr_baseline is null) = (ckd = 1 and scr_min is null and $baseline_creatinine_from =
            'whole_admission')
          only a patient of unknown sex has no estimate: mdrd_est is not null or coalesce(gender, '') not in ('F', 'M')
        known_rows: {demo: 2512}
        methods: >-
          A baseline serum creatinine for each adult unit stay. It was the lowest eligible result if that was normal or
          the patient had chronic kidney disease, and otherwise an estimate from age and sex by the MDRD equation.
          {baseline_creatinine_from}.
        citations:
          - Levey et al., 2000 (the four-variable MDRD equation)
          - Bellomo et al., Crit Care 2004 (a baseline estimated from MDRD)
          - Johnson et al., J Am Med Inform Assoc 2018;25:32 (mimic-code)
          - Pollard et al., Sci Data 2018;5:180178 (eICU)
        limits:
          - eICU has no outpatient values, and two stays of one hospital admission can get different baselines.
          - >-
            By default (`baseline_creatinine_from=whole_admission`), the lowest value can come from after dialysis,
            fluids or the event under study.
          - >-
            Without a past history or a problem list, chronic kidney disease is taken as absent: see `history_recorded`
            and `diagnoses_recorded`.
    data_tests: [checks]
    columns:
      - {name: patientunitstayid, description: '{{ doc("patientunitstayid") }}'}
      - {name: gender, description: F or M; NULL if it is anything else.}
      - {name: age, description: Age in whole years; 91 for every age above 89., config: {meta: {unit: years}}}
      - {name: scr_min, description: "The stay's lowest serum creatinine, or NULL if none was measured.", config: {meta: {unit: mg/dL}}}
      - {name: ckd, description: "1 if the past history or the problem list shows chronic kidney disease, else 0."}
      - {name: mdrd_est, description: '{{ doc("mdrd_est") }}', config: {meta: {unit: mg/dL}}}
      - {name: scr_baseline, description: '{{ doc("scr_baseline") }}', config: {meta: {unit: mg/dL}}}
      - {name: history_recorded, description: '{{ doc("eicu_history_recorded") }}'}
      - {name: diagnoses_recorded, description: '{{ doc("eicu_diagnoses_recorded") }}'}
