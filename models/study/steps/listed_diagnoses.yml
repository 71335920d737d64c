models:
  - name: listed_diagnoses
    description: Each time that a diagnosis is listed in a database of this build, with the reason if it is left out.
    config:
      meta:
        grain: listed diagnosis and code
        key: []
        no_key: A diagnosis can be listed again and again. study.diagnoses merges the repeats.
        must:
          identifiers are present: source is not null and stay_id is not null
    data_tests: [checks]
