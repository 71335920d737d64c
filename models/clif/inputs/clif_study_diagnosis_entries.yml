models:
  - name: clif_study_diagnosis_entries
    description: The billing codes of each stay's hospitalization. The primary one has rank 1, and the others 2.
    config:
      meta:
        grain: listed diagnosis and code
        key: []
        no_key: A diagnosis can be listed again and again. study.diagnoses merges the repeats.
        row_count:
          equals: "@clif_stays as stays inner join @stg_clif_hospital_diagnosis as codes on stays.hadm_id = codes.hospitalization_id"
    data_tests: [checks]
