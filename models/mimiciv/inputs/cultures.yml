models:
  - name: cultures
    description: >-
      Microbiology specimens, by option only the diagnostic ones, with their time and whether anything grew.
    config:
      meta:
        grain: microbiology specimen
        options: [screening_cultures]
        key: [subject_id, micro_specimen_id]
        row_count:
          one_row_per: >-
            (select distinct subject_id, micro_specimen_id from @stg_microbiologyevents where $screening_cultures = 'counted' or
            (coalesce(spec_itemid, 0) not in (select itemid from @non_diagnostic_items where field = 'spec_itemid') and
            coalesce(test_itemid, 0) not in (select itemid from @non_diagnostic_items where field = 'test_itemid'))) as
            specimens
        must_here:
          counting cancelled tests only adds positives: is_positive <= is_positive_or_cancelled
        should:
          the specimen has a date: chartdate is not null
    data_tests: [guarantees, expectations]
