models:
  - name: eicu_outcomes
    description: >-
      The outcomes of each unit stay: death in the unit or in hospital, and return to a unit within the same hospital
      admission.
    config:
      alias: outcomes
      tags: [extension]
      meta:
        grain: unit stay
        key: [patientunitstayid]
        skill: icu-outcomes
        row_count:
          one_row_per: "@stg_eicu_patient"
        must:
          the death flags are 0 or 1: icu_mortality in (0, 1) and hospital_mortality in (0, 1)
          the ICU readmission flags follow the hours: >-
            icu_readmission_hours >= 0 and (icu_readmission = 1) = (icu_readmission_hours is not null) and
            icu_readmission_48h <= icu_readmission and (icu_readmission_48h = 1) = (icu_readmission_hours < 48.00005)
          death in the ICU is death in hospital: icu_mortality <> 1 or coalesce(hospital_mortality, 0) = 1
          death in the ICU leaves no readmission flags: >-
            icu_mortality <> 1 or (icu_readmission is null and icu_readmission_48h is null)
          only a death has a time: death_offset is null or coalesce(hospital_mortality, 0) = 1
        known_rows: {demo: 2520, v2.0: 200859}
        citations:
          - Pollard et al., Sci Data 2018;5:180178 (eICU)
        limits:
          - >-
            eICU has no follow-up after hospital discharge, so there is no 28-day, 90-day or one-year mortality, and no
            hospital readmission.
          - >-
            A direct transfer to another unit, step-down units included, starts a new stay and so counts as a
            readmission. Its `icu_readmission_hours` is 0 or close to it.
          - A stay with no discharge status has an unknown outcome, and is not counted as a survivor.
          - The time of death is not recorded, so that of discharge stands in for it.
          - One death in hospital shows in every stay of that admission.
    data_tests: [guarantees, expectations]
    columns:
      - {name: patientunitstayid, description: '{{ doc("patientunitstayid") }}'}
      - {name: uniquepid, description: '{{ doc("uniquepid") }}'}
      - {name: patienthealthsystemstayid, description: '{{ doc("patienthealthsystemstayid") }}'}
      - {name: icu_mortality, description: "1 if the patient left the unit dead, 0 if alive; NULL if unknown."}
      - {name: hospital_mortality, description: "1 if the patient left this unit or the hospital dead, 0 if the hospital alive; NULL if unknown."}
      - {name: death_offset, description: "The time from unit admission to discharge as dead, from the unit or else the hospital; NULL without a death.", config: {meta: {unit: min}}}
      - {name: icu_readmission_hours, description: The time from leaving to the next unit stay of the same admission; NULL without one., config: {meta: {unit: h}}}
      - {name: icu_readmission, description: "1 if there is such a stay, else 0; NULL after death in the unit or without a time of leaving."}
      - {name: icu_readmission_48h, description: "1 if it starts within 48 hours, else 0; NULL where `icu_readmission` is."}
