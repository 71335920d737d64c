models:
  - name: icu_days
    description: The days of each ICU stay, counted from entry and cut at exit.
    config:
      meta:
        grain: ICU stay and day
        key: [stay_id, icu_day]
        row_count:
          equals: >-
            (select stay_id from @stays where outtime > intime union all select earlier.stay_id from @icu_days as
            earlier inner join @stays as stays on earlier.stay_id = stays.stay_id and earlier.endtime <
            stays.outtime) as first_and_following
        sequence: {column: icu_day, within: [stay_id], from: 1}
        intervals: {within: [stay_id]}
    data_tests: [checks]
