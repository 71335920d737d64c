models:
  - name: clif_admission_dates
    description: The local dates of each hospitalization that has both its ends, how it ended, and what its hospital records.
    config:
      meta:
        grain: hospitalization
        options: [clif_timezone]
        key: [hadm_id]
        row_count:
          one_row_per: "@clif_admissions where admittime is not null and dischtime is not null"
    data_tests: [checks]
