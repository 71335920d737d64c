models:
  - name: eicu_diagnosis_codes
    description: The ICD codes on each stay's problem list, each with its version and without its dot.
    config:
      meta:
        grain: unit stay and ICD code
        key: [patientunitstayid, icd_version, icd_code]
        row_count:
          at_least: >-
            (select distinct patientunitstayid from @stg_eicu_diagnosis where replace(replace(icd9code, ' ', ''), ',',
            '') <> '') as coded
        must:
          a code stands alone: icd_code not like '%,%' and icd_code not like '%.%'
    data_tests: [checks]
