models:
  - name: charlson_evidence
    description: >-
      Every hospital admission, once for each of Charlson's conditions that is recorded for it, or once with no
      condition. Both of a milder and a graver form are listed.
    config:
      meta:
        grain: hospital admission and condition
        options: [diagnosis_codes]
        key: [hadm_id, condition]
        nullable_key: [condition]
        row_count:
          at_least: "@stg_admissions"
        must:
          a patient with an age is known: is_known_patient or age is null
          a recorded condition is known: are_conditions_known or condition is null
    data_tests: [checks]
    columns:
      - {name: subject_id, description: The patient.}
      - {name: hadm_id, description: The hospital admission.}
      - {name: age, description: "Age at admission, the same on all its rows.", config: {meta: {unit: years}}}
      - name: is_known_patient
        description: Whether the patient has a record. Only `unknown_values=scored` reads it.
      - name: are_conditions_known
        description: False where nothing can tell the admission's conditions, so that it has no flags and no index.
      - {name: condition, description: "The name of the condition's column in `charlson`; NULL if there is none."}
