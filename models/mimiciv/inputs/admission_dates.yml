models:
  - name: admission_dates
    description: The calendar dates of each hospital admission that has both its ends, and how it ended.
    config:
      meta:
        grain: hospital admission
        key: [hadm_id]
        row_count:
          one_row_per: "@stg_admissions where admittime is not null and dischtime is not null"
        must:
          what is recorded is known: >-
            records_antimicrobials is not null and records_infusions is not null and records_ventilation is not null and
            records_results is not null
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
      - {name: has_end_stage_kidney_disease, description: Whether the admission has its code; NULL where its codes are unknown.}
      - {name: records_antimicrobials, description: "Whether antimicrobials would show, with their routes, if any were given."}
      - {name: records_infusions, description: Whether the hospital keeps a record of infusions.}
      - {name: records_ventilation, description: Whether it keeps one of ventilation.}
      - {name: records_results, description: Whether it keeps one of laboratory results.}
