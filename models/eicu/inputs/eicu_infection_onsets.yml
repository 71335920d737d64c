models:
  - name: eicu_infection_onsets
    description: Each antibiotic with the time from which it makes infection suspected, by a culture or a diagnosis.
    config:
      meta:
        grain: antibiotic order, charted course or first mention
        key: [subject_id, ab_id]
        row_count:
          equals: "@eicu_suspicion_of_infection where patientunitstayid in (select stay_id from @eicu_stays)"
    data_tests: [checks]
