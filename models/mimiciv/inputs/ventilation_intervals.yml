models:
  - name: ventilation_intervals
    description: >-
      Each interval of invasive ventilation, with its stay's bounds. The stays of an admission are on one clock.
    config:
      meta:
        grain: ICU stay and interval
        key: [stay_id, starttime, endtime]
        row_count:
          at_most: "@ventilation_procedures where is_invasive"
        must:
          it lasts some time: endtime > starttime
    data_tests: [checks]
    columns:
      - {name: subject_id, description: The patient.}
      - {name: hadm_id, description: The hospital admission.}
      - {name: stay_id, description: The ICU stay.}
      - {name: starttime, description: Its start.}
      - {name: endtime, description: Its end.}
      - {name: intime, description: ICU entry.}
      - {name: outtime, description: "ICU exit; NULL if unknown."}
      - {name: death_time, description: "Death in hospital; NULL without one."}
      - {name: records_removals, description: Whether the database tells planned from unplanned removals of a tube.}
