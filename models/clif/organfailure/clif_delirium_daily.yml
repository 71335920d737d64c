# Written by `make generate` from models/mimiciv/organfailure/delirium_daily.yml. Edit that, not this.
models:
- name: clif_delirium_daily
  description: 'Whether each day from ICU entry was one of delirium, coma or neither. A positive screen makes it delirium,
    and otherwise a RASS of -4 or -5 makes it coma. Only a negative screen makes it normal: an awake patient whom nobody screened
    is `not_assessed`. A screen that is charted together with a RASS of -4 or -5 is ignored.'
  config:
    alias: delirium_daily
    tags:
    - extension
    meta:
      grain: ICU stay and day
      key:
      - stay_id
      - icu_day
      sequence:
        column: icu_day
        within:
        - stay_id
        from: 1
      intervals:
        within:
        - stay_id
      must:
        the status is known: coalesce(status, '') in ('delirium', 'coma', 'normal', 'not_assessed')
        RASS is on its scale: -5 <= rass_min and rass_min <= rass_max and rass_max <= 4
        coma has a deep RASS: status <> 'coma' or coalesce(rass_min, 0) <= -4
      methods: The state of each day from ICU entry, which was delirium after any positive screen, otherwise coma by the Richmond
        Agitation-Sedation Scale (RASS), otherwise normal after a negative screen, and otherwise not assessed. {coma_day}.
        A screen that was charted together with a RASS of -4 or -5 was ignored.
      citations:
      - Girard et al., N Engl J Med 2018;379:2506
      - The CLIF Consortium, clif-icu.com (CLIF)
      limits:
      - Sedation counts as coma.
      - A day without a screen is not a day without delirium, and patients who are screened differ from the others.
      row_count:
        equals: '@clif_common_icu_days'
      known_rows:
        demo: 580
  data_tests:
  - checks
  columns:
  - name: patient_id
    description: The patient, as the site names them.
  - name: hospitalization_id
    description: The hospitalization, as the site names it.
  - name: stay_id
    description: The ICU stay, as `clif.icustay_detail` numbers it.
  - name: icu_day
    description: The day since ICU entry, counted from 1.
    config:
      meta:
        unit: days
  - name: starttime
    description: The start of the day, which only the first day includes.
  - name: endtime
    description: The end of the day, included; ICU exit for the last.
  - name: rass_min
    description: The day's deepest RASS; NULL without one.
    config:
      meta:
        unit: points
  - name: rass_max
    description: The day's lightest RASS; NULL without one.
    config:
      meta:
        unit: points
  - name: status
    description: The first that holds of `delirium`, `coma`, `normal` and `not_assessed`.
