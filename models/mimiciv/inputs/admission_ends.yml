models:
  - name: admission_ends
    description: How and when each hospital admission ended, also one without an ICU stay.
    config:
      meta:
        grain: hospital admission
        key: [hadm_id]
        row_count:
          one_row_per: "@stg_admissions"
    data_tests: [checks]
    columns:
      - {name: subject_id, description: The patient.}
      - {name: hadm_id, description: The hospital admission.}
      - {name: admittime, description: Admission to hospital.}
      - {name: dischtime, description: Discharge from hospital; NULL if unknown.}
      - {name: is_planned, description: NULL without a type of admission.}
      - {name: died_in_hospital, description: NULL if the outcome is unknown.}
      - {name: endtime, description: "The death in hospital, or else the discharge."}
