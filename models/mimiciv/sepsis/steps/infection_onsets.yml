models:
  - name: infection_onsets
    description: >-
      Each antibiotic order, in or outside the ICU, with the time from which it makes infection suspected, if it does.
    config:
      meta:
        grain: antibiotic order
        key: [subject_id, ab_id]
        row_count:
          one_row_per: "@suspicion_of_infection"
        must:
          suspicion starts no later than the order: suspected_infection_time <= antibiotic_time
    data_tests: [checks]
    columns:
      - {name: subject_id, description: The patient.}
      - {name: hadm_id, description: The hospital admission.}
      - {name: stay_id, description: "The ICU stay in which the order starts, entry included and exit not; else NULL."}
      - {name: ab_id, description: The order's number within the patient.}
      - {name: antibiotic_time, description: When the order starts.}
      - {name: antibiotic_stop, description: When it stops; NULL if that is unknown.}
      - {name: culture_time, description: When its culture was taken; NULL without one.}
      - {name: suspected_infection_time, description: When suspicion begins; NULL if infection is not suspected.}
