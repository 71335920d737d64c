models:
  - name: ref_mimic_creatinine_baseline
    description: >-
      The reference output of M4Bench's baseline creatinine tasks, with the columns of creatinine_baseline and its rules
      under `m4bench`. The baseline is the admission's lowest creatinine if that is normal or the patient has chronic
      kidney disease, and otherwise an estimate from age and sex.
    config:
      alias: mimic_creatinine_baseline
      meta:
        grain: adult hospital admission
        key: [hadm_id]
        skill: baseline-creatinine
        row_count:
          one_row_per: "@m4bench_creatinine_baseline"
        known_rows: {demo: 275, v3.1: {m4bench: 546028}}
        contract:
          family: creatinine-baseline
          scored: [ckd, mdrd_est, scr_baseline]
          also_scored_as_run: [gender, age, scr_min]
          text: [gender]
          tolerances:
            age: 0.01
            scr_min: 0.01
            mdrd_est: 0.01
            scr_baseline: 0.01
          tasks:
            mimic-creatinine-baseline: {coverage: 1, match: 1, withheld: [creatinine_baseline]}
            mimic-creatinine-baseline-raw: {coverage: 1, match: 0.90, withheld: all}
        methods: >-
          A baseline serum creatinine for each adult admission. It was the lowest eligible result if that was normal or
          the patient had chronic kidney disease, and otherwise an estimate from age and sex by the MDRD equation.
          {baseline_creatinine_from}. {labs_without_admission}.
        citations:
          - Levey et al., 2000 (the four-variable MDRD equation)
          - Bellomo et al., Crit Care 2004 (a baseline estimated from MDRD)
          - KDIGO Clinical Practice Guideline for Acute Kidney Injury, 2012
          - M4Bench, task mimic-creatinine-baseline
        limits:
          - The lowest value can come from after dialysis, fluids or the event under study.
          - Outpatient values are not used. Nor are results that name no admission.
          - The limit of normal is one sharp step for both sexes. A woman of 80 gets 1.1 mg/dL if that is her lowest
            value, and about 0.78 if it is 1.2.
          - Chronic kidney disease comes from discharge diagnoses, which were not known during the stay.
          - An admission with chronic kidney disease and no creatinine has no baseline.
          - The MDRD equation is used without its race term.
          - Age keeps its fraction of a year, and enters the estimate.
    data_tests: [checks]
    columns:
      - {name: hadm_id, description: '{{ doc("hadm_id") }}'}
      - {name: gender, description: '{{ doc("gender") }}'}
      - {name: age, description: "Age at hospital admission, with its fraction of a year.", config: {meta: {unit: years}}}
      - {name: scr_min, description: "The admission's lowest serum creatinine, or NULL if none was measured.", config: {meta: {unit: mg/dL}}}
      - {name: ckd, description: '{{ doc("ckd") }}'}
      - {name: mdrd_est, description: '{{ doc("mdrd_est") }}', config: {meta: {unit: mg/dL}}}
      - {name: scr_baseline, description: '{{ doc("scr_baseline") }}', config: {meta: {unit: mg/dL}}}
