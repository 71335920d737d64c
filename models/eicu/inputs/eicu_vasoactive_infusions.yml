models:
  - name: eicu_vasoactive_infusions
    description: The time for which each reading of a vasoactive drug holds, with its dose, or NULL if that is unknown.
    config:
      meta:
        stated:
          held_hours: states.charttime + interval '<n>' hour, stays.outtime) as endtime
        grain: unit stay, drug and reading
        key: [stay_id, drug, starttime]
        intervals: {within: [stay_id, drug]}
        row_count:
          # One name can hold several drugs.
          at_most: "(select distinct patientunitstayid, infusionoffset from @stg_eicu_infusiondrug) as times cross join @dose_limits"
        must:
          a dose is never 0: vaso_rate > 0
          a reading holds for at most 4 hours: endtime is not null and endtime <= starttime + interval '4' hour
    data_tests: [checks]
