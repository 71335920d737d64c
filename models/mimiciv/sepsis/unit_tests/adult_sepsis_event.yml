unit_tests:
  # Day 0 is 1970-01-01. The culture of the day after admission has the whole admission's baseline, and so a doubled
  # creatinine. The next day's has only its window's. That of day 9 has no qualifying days in reach.
  - name: adult_sepsis_event_takes_its_baseline_by_the_culture_s_date
    model: adult_sepsis_event
    given:
      - input: ref('admission_dates')
        rows:
          - {subject_id: 1, hadm_id: 1, first_day: 0, admission_day: 0, last_day: 9, has_end_stage_kidney_disease: false,
             records_antimicrobials: true, records_infusions: true, records_ventilation: true, records_results: true}
      - input: ref('blood_cultures')
        format: csv
        rows: |
          subject_id,calendar_day
          1,1
          1,2
          1,9
          1,10
      - {input: ref('qualifying_days'), rows: [{hadm_id: 1, calendar_day: 3, qualifies: true, begins_parenteral: true}]}
      - input: ref('esofa_days')
        format: csv
        rows: |
          hadm_id,calendar_day,creatinine_min,creatinine_max
          1,1,2,2
          1,6,1,1
    expect:
      format: csv
      rows: |
        culture_date,presumed_infection,creatinine,ase,onset_type
        1970-01-02,1,1,1,community
        1970-01-03,1,0,0,
        1970-01-10,0,,0,
