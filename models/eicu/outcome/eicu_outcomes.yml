models:
  - name: eicu_outcomes
    description: >-
      The outcomes of each unit stay: death in the unit or in hospital, and return to an ICU within the same hospital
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
            icu_readmission_hours > 0 and (icu_readmission = 1) = (icu_readmission_hours is not null) and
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
            eICU has no follow-up after hospital discharge, so there is no mortality at a fixed time and no hospital
            readmission.
          - >-
            A few patients left the unit dead but the hospital alive. They count as dead in that stay.
          - >-
            One death or return shows in every earlier stay of its admission, so those rows are not independent.
    data_tests: [checks]
    columns:
      - {name: patientunitstayid, description: '{{ doc("patientunitstayid") }}'}
      - {name: uniquepid, description: '{{ doc("uniquepid") }}'}
      - {name: patienthealthsystemstayid, description: '{{ doc("patienthealthsystemstayid") }}'}
      - {name: icu_mortality, description: "1 if the patient left the unit dead, 0 if alive; NULL if unknown."}
      - {name: hospital_mortality, description: "1 if the patient left this unit or the hospital dead, 0 if the hospital alive; NULL if unknown."}
      - {name: death_offset, description: "The time from unit admission to discharge as dead, from the unit or else the hospital; NULL without a death.", config: {meta: {unit: min}}}
      - {name: icu_readmission_hours, description: "The time outside an ICU, on a ward or in a step-down unit, before the next return to one in the same admission; NULL without a return.", config: {meta: {unit: h}}}
      - {name: icu_readmission, description: "1 if there is such a return, else 0: a direct transfer is none. NULL after death in the unit, or if the admission's stays cannot be dated."}
      - {name: icu_readmission_48h, description: "1 if it comes within 48 hours, else 0; NULL where `icu_readmission` is."}
