models:
  - name: eicu_cultures
    description: >-
      Cultures from the laboratory and the treatment list. `subject_id` is the stay; a result of -1 is unknown.
    config:
      meta:
        grain: culture or first mention
        key: [subject_id, micro_specimen_id]
        sequence: {column: micro_specimen_id, within: [subject_id], from: 1}
        row_count:
          at_least: >-
            (select distinct patientunitstayid, culturetakenoffset, coalesce(culturesite, 'Unknown') from
            @stg_eicu_microlab where patientunitstayid in (select filed_under from @eicu_linked_stays)) as taken
        must:
          a culture has a specimen: specimen is not null
    data_tests: [checks]
