models:
  - name: admission_dates
    description: The calendar dates of each hospital admission that has both its ends, and how it ended.
    config:
      meta:
        grain: hospital admission
        key: [hadm_id]
        row_count:
          one_row_per: "@stg_admissions where admittime is not null and dischtime is not null"
        stated:
          early_ends: discharge_location in (<list>)
    data_tests: [checks]
    columns:
      - {name: subject_id, description: The patient.}
      - {name: hadm_id, description: The hospital admission.}
      - {name: first_day, description: "The date of arrival or admission, whichever is earlier. As `day_of` numbers it."}
      - {name: admission_day, description: The date of admission.}
      - {name: last_day, description: The date of discharge.}
      - {name: ends_early, description: "Whether it ended in death, a hospice or another acute hospital."}
      - {name: has_end_stage_kidney_disease, description: Whether the admission has its code.}
