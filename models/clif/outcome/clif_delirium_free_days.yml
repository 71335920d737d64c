# Written by `make generate` from models/mimiciv/outcome/delirium_free_days.yml. Edit that, not this.
models:
- name: clif_delirium_free_days
  description: The days alive without delirium or coma, of the 14 from ICU entry. Days after the stay are free, and so are
    unassessed days of a patient who was screened on some other. With an unassessed day and no screen, the number is unknown.
    A stay without a known exit after its entry has no row.
  config:
    alias: delirium_free_days
    tags:
    - extension
    meta:
      grain: ICU stay that has a day
      key:
      - stay_id
      must:
        the days are among 14: delirium_days + coma_days + unassessed_days between 0 and 14
        no day is both free and not: free_days_14 >= 0 and free_days_14 + delirium_days + coma_days <= 14
      methods: The days alive without delirium or coma among the {delirium_free_days.days} from ICU entry. Days after the
        stay and unassessed days counted as free, but the number was unknown for a patient who had an unassessed day and was
        never screened. {free_days_death}.
      citations:
      - Girard et al., N Engl J Med 2018;379:2506
      - The CLIF Consortium, clif-icu.com (CLIF)
      limits:
      - The trial's handling of death, discharge and unassessed days is unconfirmed, so the rules here are this project's.
      - Sedation counts as coma.
      - Later ICU stays, delirium on the ward and deaths after hospital discharge are ignored.
      row_count:
        equals: '@clif_common_icu_days where icu_day = 1'
      known_rows:
        demo: 140
  data_tests:
  - checks
  columns:
  - name: patient_id
    description: The patient, as the site names them.
  - name: hospitalization_id
    description: The hospitalization, as the site names it.
  - name: stay_id
    description: The ICU stay, as `clif.icustay_detail` numbers it.
  - name: delirium_days
    description: The days of delirium among the stay's first 14; NULL in a hospital that sends no assessments. A 0 says little
      where `free_days_14` is NULL.
    config:
      meta:
        unit: days
  - name: coma_days
    description: The days of coma among them; NULL in such a hospital.
    config:
      meta:
        unit: days
  - name: unassessed_days
    description: The days among them that were not assessed.
    config:
      meta:
        unit: days
  - name: free_days_14
    description: The days that were survived to their end without delirium or coma; NULL if the hospital outcome is unknown,
      or with an unassessed day and no screen.
    config:
      meta:
        unit: days
