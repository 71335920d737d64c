models:
  - name: antibiotic_orders
    description: >-
      Each order of a systemic antibiotic, in or outside the ICU, or charted course of one, numbered within its patient.
    config:
      meta:
        grain: antibiotic order
        key: [subject_id, ab_id]
        row_count:
          equals: (select starttime from @antibiotic union all select starttime from @antibiotic_courses) as orders
        sequence: {column: ab_id, within: [subject_id], from: 1}
    data_tests: [checks]
    columns:
      - {name: subject_id, description: The patient.}
      - {name: stay_id, description: "The ICU stay that the order is filed under, if any."}
      - {name: hadm_id, description: The hospital admission.}
      - {name: ab_id, description: "The order's number within the patient, from 1, in order of time."}
      - {name: antibiotic, description: The drug's name.}
      - {name: antibiotic_time, description: When the order starts; NULL if that is unknown.}
      - {name: antibiotic_stop, description: When it stops; NULL if that is unknown.}
