# Written by `make generate` from models/mimiciv/outcome/delirium_free_days.yml. Edit that, not this.
models:
- name: eicu_delirium_free_days
  description: The days alive without delirium or coma, of the 14 from unit admission. Days after the stay are free, and so
    are unassessed days of a patient who was screened on some other. With an unassessed day and no screen, the number is unknown.
    A stay without a known exit after its entry has no row.
  config:
    alias: delirium_free_days
    tags:
    - extension
    meta:
      grain: unit stay that has a day
      key:
      - patientunitstayid
      skill: delirium-and-coma
      must:
        the days are among 14: delirium_days + coma_days + unassessed_days between 0 and 14
        no day is both free and not: free_days_14 >= 0 and free_days_14 + delirium_days + coma_days <= 14
      methods: The days alive without delirium or coma among the {delirium_free_days.days} from unit admission. Days after
        the stay and unassessed days counted as free, but the number was unknown for a patient who had an unassessed day and
        was never screened. {free_days_death}.
      citations:
      - Girard et al., N Engl J Med 2018;379:2506
      - Pollard et al., Sci Data 2018;5:180178 (eICU)
      limits:
      - The trial's handling of death, discharge and unassessed days is unconfirmed, so the rules here are this project's.
      - Sedation counts as coma.
      - Later ICU stays, delirium on the ward and deaths after hospital discharge are ignored.
      row_count:
        equals: '@eicu_common_icu_days where icu_day = 1'
      known_rows:
        demo: 2508
  data_tests:
  - checks
  columns:
  - name: patientunitstayid
    description: The unit stay.
  - name: delirium_days
    description: The days of delirium among the stay's first 14. A 0 says little where `free_days_14` is NULL.
    config:
      meta:
        unit: days
  - name: coma_days
    description: The days of coma among them.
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
