models:
  - name: cultures
    description: >-
      Each specimen that was taken for a diagnostic culture, in or outside the ICU, whether or not anything grew.
    config:
      meta:
        grain: microbiology specimen
        options: [screening_cultures]
        key: [subject_id, micro_specimen_id]
        stated:
          negative_itemid: events.org_itemid <> <n> as names_organism
          cancelled_name: events.org_name = <text> or
          cancelled_itemid: events.org_itemid = <n> as is_cancelled
        row_count:
          one_row_per: >-
            (select distinct subject_id, micro_specimen_id from @stg_microbiologyevents where $screening_cultures = 'counted' or
            (coalesce(spec_itemid, 0) not in (select itemid from @non_diagnostic_items where field = 'spec_itemid') and
            coalesce(test_itemid, 0) not in (select itemid from @non_diagnostic_items where field = 'test_itemid'))) as
            specimens
        must:
          a timed culture is placed at its time: charttime is null or culture_time = charttime
          the result is a code: is_positive is not null and is_positive in (-1, 0, 1)
        must_here:
          counting cancelled tests only adds positives: is_positive <= is_positive_or_cancelled
        should:
          the specimen has a date: chartdate is not null
    data_tests: [checks]
    columns:
      - {name: subject_id, description: The patient. A culture is paired with any of the patient's orders.}
      - {name: micro_specimen_id, description: "The specimen. Of cultures that tie, the lowest is chosen."}
      - {name: chartdate, description: The day on which it was taken.}
      - {name: charttime, description: When it was taken; NULL if only the day is known.}
      - {name: culture_time, description: "`charttime`, or else the start of the day."}
      - {name: specimen, description: The kind of specimen.}
      - {name: is_positive, description: "1 if anything grew, 0 if not, and -1 where the database has no result."}
