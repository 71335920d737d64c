# Written by `make generate` from models/mimiciv/outcome/outcomes.yml. Edit that, not this.
models:
- name: clif_outcomes
  description: 'The outcomes of each ICU stay: death in the ICU, in hospital and within 28, 90 and 365 days, and readmission
    to the ICU or the hospital. Days to death are calendar days from the date of ICU entry (by default).'
  config:
    alias: outcomes
    tags:
    - extension
    meta:
      grain: ICU stay
      key:
      - stay_id
      must:
        the flags are 0 or 1: icu_mortality in (0, 1) and hospital_mortality in (0, 1) and coalesce(death_conflict, -1) in
          (0, 1)
        death in the ICU is known wherever death in hospital is: hospital_mortality is null or icu_mortality is not null
        the ICU readmission flags follow the hours: icu_readmission_hours > 0 and (icu_readmission = 1) = (icu_readmission_hours
          is not null) and icu_readmission_48h <= icu_readmission and (icu_readmission_48h = 1) = (icu_readmission_hours <
          48.00005)
        death in the ICU is death in hospital: icu_mortality <> 1 or coalesce(hospital_mortality, 0) = 1
        death in the ICU leaves no readmission flags: icu_mortality <> 1 or (icu_readmission is null and icu_readmission_48h
          is null)
        an earlier death is also a later one: mortality_28d <= mortality_90d and mortality_90d <= mortality_365d
        survival is 0 to 365 days, and 365 without a death: survival_days between 0 and 365 and (mortality_365d = 1 or survival_days
          = 365)
        the timed flags follow survival: (mortality_28d = 1) = (survival_days <= 28) and (mortality_90d = 1) = (survival_days
          <= 90)
        survival is known in all its columns or none: (survival_days is null) = (mortality_28d is null) and (survival_days
          is null) = (mortality_90d is null) and (survival_days is null) = (mortality_365d is null)
        a conflict leaves survival unknown: death_conflict = 0 or survival_days is null
        death in hospital leaves no readmission flag: hospital_mortality = 0 or hospital_readmission_30d is null
      methods: Death in the ICU and in hospital, and readmission to the ICU or the hospital, for each ICU stay. Death in hospital
        was the patient's first discharge as expired. {clif_follow_up_complete}. A readmission to the ICU was a return to
        one after time outside. {outcome_index}. The margin after ICU exit within which a death counted as in the ICU was
        {icu_death_grace_hours}. {readmission_unplanned_only}.
      citations:
      - The CLIF Consortium, clif-icu.com (CLIF)
      limits:
      - Survival to 28, 90 and 365 days is given only with `clif_follow_up_complete`, which declares that every death in the
        year after a stay is known.
      - Only readmissions that are in the files are seen, so none after their last date. A transfer to another of the site's
        hospitals counts as one.
      - A patient who dies after discharge counts as not readmitted, so treat death as a competing risk.
      - Planned returns and those after only minutes count as ICU readmissions. So does a return from a procedure room, without
        `clif_bridge_procedures`.
      - One death shows in every earlier stay of the patient, so the rows of one patient are not independent.
      row_count:
        equals: '@clif_stays'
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
  - name: death_date
    description: The date of the patient's first recorded death, or else of their first discharge as expired; NULL without
      either. It is in the zone `clif_timezone`, or else in UTC.
  - name: icu_mortality
    description: 1 for death in hospital by the end of this stay, if it is the admission's last; else 0. NULL if unknown.
  - name: hospital_mortality
    description: 1 for a discharge as expired, else 0. NULL if the patient is still admitted, the outcome is missing, or they
      had died in an earlier hospitalization.
  - name: mortality_28d
    description: 1 for death by day 28, else 0; NULL with a `death_conflict`, or without `clif_follow_up_complete`.
  - name: mortality_90d
    description: 1 for death by day 90, else 0; NULL where `mortality_28d` is.
  - name: mortality_365d
    description: 1 for death by day 365, else 0; NULL where `mortality_28d` is.
  - name: survival_days
    description: Days to death, censored at 365, with `mortality_365d` as the event; NULL where that is.
    config:
      meta:
        unit: days
  - name: death_conflict
    description: 1 if `death_date` is before the date that days count from, else 0.
  - name: icu_readmission_hours
    description: The time outside an ICU before the next return to one in the same admission; NULL without a return.
    config:
      meta:
        unit: h
  - name: icu_readmission
    description: 1 if there is such a return, else 0; NULL after death in the ICU or without a time of leaving.
  - name: icu_readmission_48h
    description: 1 if it comes within 48 hours, else 0; NULL where `icu_readmission` is.
  - name: hospital_readmission_30d
    description: 1 for another admission within 30 days of discharge, else 0; NULL after death in hospital or without a discharge
      time.
