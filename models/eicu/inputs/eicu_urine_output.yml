models:
  - name: eicu_urine_output
    description: The measured urine at each charting time, without counts of voids.
    config:
      meta:
        grain: unit stay and urine charting time
        key: [stay_id, charttime]
        row_count:
          equals: >-
            (select distinct patientunitstayid, chartoffset from @eicu_urine_entries where kind <> 'unmeasured') as
            times
        must:
          there is a volume: urineoutput is not null
    data_tests: [guarantees]
