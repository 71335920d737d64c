models:
  - name: eicu_drug_infusions
    description: Each reading of an infusion of the seed `drugs`, with how long it holds and the amount that ran in.
    config:
      meta:
        grain: reading and drug
        key: []
        no_key: A repeat in the same minute is kept, to be counted.
        must:
          a reading that is kept holds for some time, and at most 4 hours: >-
            rejection is not null or (endtime > starttime and endtime <= starttime + interval '4' hour)
        stated:
          held_hours: ordered.charttime + interval '<n>' hour
    data_tests: [checks]
