models:
  - name: eicu_urine_output
    description: The measured urine at each charting time, without counts of voids.
    config:
      meta:
        grain: unit stay and urine charting time
        options: [negative_urine]
        key: [stay_id, charttime]
        row_count:
          at_most: (select distinct stay_id, charttime from @eicu_urine_volumes) as times
          at_least: (select distinct stay_id, charttime from @eicu_common_judged_urine where rejection is null) as times
        must:
          there is a volume: urineoutput is not null
    data_tests: [checks]
