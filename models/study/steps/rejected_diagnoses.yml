models:
  - name: rejected_diagnoses
    description: How many listed diagnoses of ICU stays were left out of study.diagnoses or merged, by reason.
    config:
      meta:
        grain: database and reason
        key: [source, name, reason]
        row_count:
          at_most: (select distinct source, rejection from @listed_diagnoses) as reasons
    data_tests: [checks]
unit_tests:
  - name: rejected_diagnoses_count_what_has_no_row
    model: rejected_diagnoses
    given:
      - input: ref('listed_diagnoses')
        format: csv
        rows: |
          source,rejection
          mimic-iv,
          mimic-iv,empty
          eicu,
          eicu,
          eicu,
      - input: ref('study_diagnoses')
        rows:
          - {source: mimic-iv}
          - {source: eicu}
    expect:
      format: csv
      rows: |
        source,name,reason,rejected_rows
        mimic-iv,diagnosis,empty,1
        eicu,diagnosis,repeated,2
