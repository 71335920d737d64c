# Written by `make generate` from models/mimiciv/measurement/creatinine_baseline.yml. Edit that, not this.
models:
- name: clif_creatinine_baseline
  description: A baseline creatinine for each adult hospitalization. It is the lowest value filed under it if that is normal
    or the patient has chronic kidney disease, and otherwise an estimate from age and sex by the MDRD equation without its
    race term. Without any diagnosis code the disease is unknown, and so is a baseline that depends on it.
  config:
    alias: creatinine_baseline
    tags: []
    meta:
      grain: adult hospitalization
      key:
      - hospitalization_id
      must:
        ckd is 0 or 1: ckd in (0, 1)
        the baseline is the lowest value or the estimate: scr_baseline in (mdrd_est, scr_min)
        a normal value is the baseline: scr_min > 1.1 or scr_min is null or scr_baseline is not distinct from scr_min
        a high value needs the diagnoses: ckd is not null or scr_baseline is null or scr_min <= 1.1
        only a patient of unknown sex has no estimate: (mdrd_est is null) = (gender is null)
      methods: A baseline serum creatinine for each adult hospitalization. It was the lowest eligible result if that was normal
        or the patient had chronic kidney disease, and otherwise an estimate from age and sex by the MDRD equation. {baseline_creatinine_from}.
      citations:
      - Levey et al., 2000 (the four-variable MDRD equation)
      - Bellomo et al., Crit Care 2004 (a baseline estimated from MDRD)
      - KDIGO Clinical Practice Guideline for Acute Kidney Injury, 2012
      - mimic-code (MIT Laboratory for Computational Physiology), concept creatinine_baseline
      - The CLIF Consortium, clif-icu.com (CLIF)
      limits:
      - By default (`baseline_creatinine_from=whole_admission`), the lowest value can come from after dialysis, fluids or
        the event under study.
      - Outpatient values are not used, so chronic kidney disease without a creatinine in the admission has no baseline.
      - 'The limit of normal is one sharp step for both sexes: a woman of 80 gets 1.1 mg/dL if that is her lowest value, and
        about 0.78 if it is 1.2.'
      - Chronic kidney disease comes from discharge diagnoses, which were not known during the stay.
      row_count:
        equals: '@clif_admissions where age >= 18'
      known_rows:
        demo: 275
  data_tests:
  - checks
  columns:
  - name: hospitalization_id
    description: The hospitalization, as the site names it.
  - name: gender
    description: F or M; NULL if the sex is unknown.
  - name: age
    description: The site's `age_at_admission`.
    config:
      meta:
        unit: years
  - name: scr_min
    description: The admission's lowest serum creatinine (by option, before ICU entry), or NULL if none was measured.
    config:
      meta:
        unit: mg/dL
  - name: ckd
    description: 1 if the hospitalization has a code of chronic kidney disease, else 0; NULL if it has no code at all.
  - name: mdrd_est
    description: The creatinine at which the MDRD equation gives a normal GFR for this age and sex; NULL if the sex is unknown.
    config:
      meta:
        unit: mg/dL
  - name: scr_baseline
    description: The lowest creatinine if it is normal or the kidney disease is chronic, else the estimate; NULL if that turns
      on an unknown `ckd`.
    config:
      meta:
        unit: mg/dL
