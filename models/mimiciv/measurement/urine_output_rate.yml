models:
  - name: urine_output_rate
    description: >-
      Urine volume and mL/kg/h over the 6, 12 and 24 hours up to each urine charting time from ICU entry to exit. Each
      volume covers the time since the entry before, and a rate divides by the time that its window's volumes cover.
      After a gap of more than a day a volume covers no time, and the time that leads up to a rejected or unmeasured one
      is left out.
    config:
      tags: [mimic_code]
      meta:
        grain: ICU stay and urine charting time
        options: [urine_windows]
        key: [stay_id, charttime]
        skill: urine-output-rate
        row_count:
          one_row_per: "@urine_collections"
        must:
          a 6-hour rate has a weight and most of a window: uo_mlkghr_6hr is null or (weight is not null and uo_tm_6hr >= 5)
          a 12-hour rate has a weight and most of a window: uo_mlkghr_12hr is null or (weight is not null and uo_tm_12hr >= 10)
          a 24-hour rate has a weight and most of a window: uo_mlkghr_24hr is null or (weight is not null and uo_tm_24hr >= 20)
        known_rows: {demo: {corrected: 7312, m4bench: 7317, mimic-code: 7317}, v3.1: {m4bench: 4126485}}
        methods: >-
          The urine volume and its rate in mL/kg/h over the 6, 12 and 24 hours up to each charted volume. Each volume
          was taken to cover the time since the previous one, and a rate was the mean over the time that its volumes
          covered. {urine_windows}. {urine_gaps}. {outside_stay}. {negative_urine}.
        citations:
          - mimic-code (MIT Laboratory for Computational Physiology), concept urine_output_rate
        limits:
          - A volume can cover up to a day, so under sparse charting a 6-hour rate is the mean of a longer time.
          - >-
            A stay's first volume is spread over the time since the first heart rate, although much of it may predate
            the stay.
        projections:
          clif:
            known_rows: {demo: {corrected: 7262, mimic-code: 7263}}
            methods: >-
              The urine volume and its rate in mL/kg/h over the 6, 12 and 24 hours up to each charted volume. Each
              volume was taken to cover the time since the previous one, and a rate was the mean over the time that its
              volumes covered. {urine_windows}. {negative_urine}.
            limits:
              - A stay without rows had no urine charted, which is not anuria. CLIF 2.1 has no table of urine.
              - A volume can cover up to a day, so under sparse charting a 6-hour rate is the mean of a longer time.
              - A stay's first volume is spread over the time since ICU entry, although much of it may predate the stay.
              - >-
                CLIF does not mark the return of a bladder irrigation, so irrigant is taken from the next volume, and
                from none without the table `input`.
        stated:
          windows: >-
            last_<n>_hours as (partition by stay_id order by charttime
            range between interval ' <n> * 3600 - 1 ' second preceding and current row)
          rate_decimals: rounded('rate_6', <n>)
          hours_decimals: rounded('hours_24', <n>)
    data_tests: [checks]
    columns:
      - {name: stay_id, description: '{{ doc("stay_id") }}'}
      - {name: charttime, description: '{{ doc("charttime") }}'}
      - {name: weight, description: '{{ doc("urine_weight") }}', config: {meta: {unit: kg}}}
      - {name: uo, description: '{{ doc("net_urine") }}', config: {meta: {unit: mL}}}
      - {name: urineoutput_6hr, description: Urine in the 6-hour window., config: {meta: {unit: mL}}}
      - {name: urineoutput_12hr, description: Urine in the 12-hour window., config: {meta: {unit: mL}}}
      - {name: urineoutput_24hr, description: Urine in the 24-hour window., config: {meta: {unit: mL}}}
      - {name: uo_mlkghr_6hr, description: Rate in the 6-hour window. NULL without a weight or a full window., config: {meta: {unit: mL/kg/h}}}
      - {name: uo_mlkghr_12hr, description: Rate in the 12-hour window. NULL without a weight or a full window., config: {meta: {unit: mL/kg/h}}}
      - {name: uo_mlkghr_24hr, description: Rate in the 24-hour window. NULL without a weight or a full window., config: {meta: {unit: mL/kg/h}}}
      - {name: uo_tm_6hr, description: The time covered by the collections in the 6-hour window., config: {meta: {unit: h}}}
      - {name: uo_tm_12hr, description: The time covered by the collections in the 12-hour window., config: {meta: {unit: h}}}
      - {name: uo_tm_24hr, description: The time covered by the collections in the 24-hour window., config: {meta: {unit: h}}}
