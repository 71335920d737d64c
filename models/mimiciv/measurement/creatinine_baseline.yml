models:
  - name: creatinine_baseline
    description: >-
      A baseline creatinine for each adult admission. It is the admission's lowest value, of serum or whole blood, if
      that is normal or the patient has chronic kidney disease, and otherwise an estimate from age and sex by the MDRD
      equation without its race term. A result that names no admission counts from 24 hours before it.
    config:
      tags: [mimic_code]
      meta:
        grain: adult hospital admission
        options: [baseline_creatinine_from, unknown_values]
        key: [hadm_id]
        skill: baseline-creatinine
        row_count:
          one_row_per: "@age where age >= 18"
        must:
          ckd is 0 or 1: ckd is not null and ckd in (0, 1)
          the baseline is the lowest value or the estimate: >-
            scr_baseline is not distinct from mdrd_est or scr_baseline is not distinct from scr_min
          with an estimate, only chronic kidney disease without a creatinine has no baseline: >-
            mdrd_est is null or (scr_baseline is null) = (ckd = 1 and scr_min is null and $baseline_creatinine_from =
            'whole_admission')
          only a patient of unknown sex has no estimate: mdrd_est is not null or coalesce(gender, '') not in ('F', 'M')
        known_rows: {demo: 275, v3.1: 546028}
        methods: >-
          A baseline serum creatinine for each adult admission. It was the lowest eligible result if that was normal or
          the patient had chronic kidney disease, and otherwise an estimate from age and sex by the MDRD equation.
          {baseline_creatinine_from}. {labs_without_admission}.
        citations:
          - Levey et al., 2000 (the four-variable MDRD equation)
          - Bellomo et al., Crit Care 2004 (a baseline estimated from MDRD)
          - KDIGO Clinical Practice Guideline for Acute Kidney Injury, 2012
          - mimic-code (MIT Laboratory for Computational Physiology), concept creatinine_baseline
        limits:
          - >-
            By default (`baseline_creatinine_from=whole_admission`), the lowest value can come from after dialysis,
            fluids or the event under study.
          - >-
            Outpatient values are not used, so chronic kidney disease without a creatinine in the admission has no
            baseline.
          - >-
            The limit of normal is one sharp step for both sexes: a woman of 80 gets 1.1 mg/dL if that is her lowest
            value, and about 0.78 if it is 1.2.
          - Chronic kidney disease comes from discharge diagnoses, which were not known during the stay.
        projections:
          clif:
            description: >-
              A baseline creatinine for each adult hospitalization. It is the lowest value filed under it if that is
              normal or the patient has chronic kidney disease, and otherwise an estimate from age and sex by the MDRD
              equation without its race term. Without any diagnosis code the disease is unknown, and so is a baseline
              that depends on it.
            grain: adult hospitalization
            row_count:
              equals: "@clif_admissions where age >= 18"
            must:
              ckd is 0 or 1: ckd in (0, 1)
              the baseline is the lowest value or the estimate: scr_baseline in (mdrd_est, scr_min)
              a normal value is the baseline: scr_min > 1.1 or scr_min is null or scr_baseline is not distinct from scr_min
              a high value needs the diagnoses: ckd is not null or scr_baseline is null or scr_min <= 1.1
              only a patient of unknown sex has no estimate: (mdrd_est is null) = (gender is null)
            known_rows: {demo: 275}
            methods: >-
              A baseline serum creatinine for each adult hospitalization. It was the lowest eligible result if that was
              normal or the patient had chronic kidney disease, and otherwise an estimate from age and sex by the MDRD
              equation. {baseline_creatinine_from}.
            columns:
              gender: F or M; NULL if the sex is unknown.
              age: The site's `age_at_admission`.
              ckd: 1 if the hospitalization has a code of chronic kidney disease, else 0; NULL if it has no code at all.
              scr_baseline: >-
                The lowest creatinine if it is normal or the kidney disease is chronic, else the estimate; NULL if that
                turns on an unknown `ckd`.
        stated:
          adult_from: where patients.age >= <n>
          assumed_gfr: power(as_double(<n>)
          mdrd_constant: / <n> / power(patients.age,
          age_exponent: / power(patients.age, <n>)
          female_factor: / case patients.gender when 'F' then <n> when 'M' then 1
          creatinine_exponent: as_double(1) / <n>) as mdrd_est
          normal_up_to: when scr_min <= <n> then scr_min
    data_tests: [checks]
    columns:
      - {name: hadm_id, description: '{{ doc("hadm_id") }}'}
      - {name: gender, description: '{{ doc("gender") }}'}
      - {name: age, description: '{{ doc("age") }}', config: {meta: {unit: years}}}
      - {name: scr_min, description: '{{ doc("scr_min") }}', config: {meta: {unit: mg/dL}}}
      - {name: ckd, description: '{{ doc("ckd") }}'}
      - {name: mdrd_est, description: '{{ doc("mdrd_est") }}', config: {meta: {unit: mg/dL}}}
      - {name: scr_baseline, description: '{{ doc("scr_baseline") }}', config: {meta: {unit: mg/dL}}}
