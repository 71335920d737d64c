models:
  - name: qualifying_days
    description: The dates on which a course of an antimicrobial begins, and whether enough days of treatment follow.
    config:
      meta:
        grain: admission and date
        key: [hadm_id, calendar_day]
        row_count:
          at_most: "@antimicrobial_spans"
        must:
          the flags are known: qualifies is not null and begins_parenteral is not null
        stated:
          days_between: order by calendar_day) <= <n> then 0
          days_needed: runs.days >= <n> or
          split_agent: spans.agent = <text> and not
    data_tests: [checks]
