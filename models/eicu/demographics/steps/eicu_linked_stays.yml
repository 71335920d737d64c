models:
  - name: eicu_linked_stays
    description: Each unit stay with itself and the earlier ones of its hospital stay, and the minutes between them.
    config:
      meta:
        grain: unit stay and stay whose rows it reads
        key: [patientunitstayid, filed_under]
        row_count:
          at_least: "@stg_eicu_patient"
        must:
          another stay is an earlier one: shift <= 0 and (shift = 0) = (filed_under = patientunitstayid)
    data_tests: [checks]
