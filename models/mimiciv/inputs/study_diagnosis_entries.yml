models:
  - name: study_diagnosis_entries
    description: Each time that a diagnosis is listed for a stay, with a row for each of its codes.
    config:
      meta:
        grain: listed diagnosis and code
        key: []
        no_key: A diagnosis can be listed again and again. study.diagnoses merges the repeats.
        row_count:
          equals: "@stays as stays inner join @stg_diagnoses_icd as codes on stays.hadm_id = codes.hadm_id"
        must:
          what is kept has a code or a text: rejection is not null or coalesce(icd_code, description) is not null
    data_tests: [checks]
    columns:
      - {name: stay_id, description: "The ICU stay."}
      - {name: icd_version, description: "9 or 10; NULL without a code."}
      - {name: icd_code, description: "In upper case and without its dot; NULL if there is only a text."}
      - {name: description, description: "The code's title, or the entry's text."}
      - {name: rank, description: "1 for the principal diagnosis, and higher for the less important."}
      - {name: hour, description: "When it was listed, since ICU entry; NULL for a billing code.", config: {meta: {unit: h}}}
      - {name: rejection, description: "Why the row is left out; NULL if it is kept."}
