models:
  - name: eicu_study_diagnosis_entries
    description: The entries of each stay's own problem list, with a row for each code.
    config:
      meta:
        grain: listed diagnosis and code
        key: []
        no_key: A diagnosis can be listed again and again. study.diagnoses merges the repeats.
        row_count:
          at_least: >-
            @stg_eicu_diagnosis as problems inner join @eicu_stays as stays on problems.patientunitstayid = stays.stay_id
    data_tests: [checks]
