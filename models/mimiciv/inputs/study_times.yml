models:
  - name: study_times
    description: Every ICU stay, with its identifiers and bounds.
    config:
      meta:
        grain: ICU stay
        options: [emergency_hours]
        key: [stay_id]
        row_count:
          one_row_per: "@stg_icustays"
        must:
          the stay lies within its admission: admittime <= intime and outtime <= dischtime
    data_tests: [checks]
    columns:
      - {name: stay_id, description: "The ICU stay."}
      - {name: patient_id, description: "The patient, as text."}
      - {name: admission_id, description: "The hospital admission."}
      - {name: timeline_id, description: "The stays along which kidney injury is followed: the admission, or the stay if times cannot be compared across stays."}
      - {name: intime, description: "ICU entry."}
      - {name: outtime, description: "ICU exit."}
      - {name: first_day_end, description: "The end of the first day, even if the stay is shorter."}
      - {name: admittime, description: "Hospital admission, or ICU entry if that is earlier or alone is known."}
      - {name: dischtime, description: "Hospital discharge, or ICU exit if that is later. Without a discharge, ICU exit or, if the patient may still be there, NULL."}
      - {name: nth_of_patient, description: "The stay's place among the patient's, from 1."}
      - {name: nth_of_admission, description: "Its place among the admission's, from 1."}
      - {name: span_start, description: "From when laboratory results and drugs belong to the stay."}
      - {name: span_end, description: "Until when they do. Both ends are included."}
