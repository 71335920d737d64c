models:
  - name: kdigo_uo
    description: >-
      Urine volume, and its rate per kilogram, over the 6, 12 and 24 hours up to each volume charted from ICU entry to
      exit, for KDIGO staging. A volume covers the time since the entry before it. A stay's first covers an hour, as
      does one after a gap of more than a day. The time that leads up to a rejected volume is left out.
    config:
      tags: [mimic_code]
      meta:
        grain: ICU stay and time of a urine volume
        options: [aki_urine_rate_precision, oliguria, sparse_urine, urine_windows]
        key: [stay_id, charttime]
        row_count:
          one_row_per: "@urine_periods where not is_rejected"
        must:
          a longer window covers no less time: 0 < uo_tm_6hr and uo_tm_6hr <= uo_tm_12hr and uo_tm_12hr <= uo_tm_24hr
          a rate needs a weight: weight is not null or coalesce(uo_rt_6hr, uo_rt_12hr, uo_rt_24hr) is null
          the 6-hour rate covers 5 hours: >-
            uo_rt_6hr is null or (uo_tm_6hr >= 5 and (uo_tm_6hr <= 12 or $sparse_urine = 'scored'))
          the 12-hour rate covers 10 hours: uo_rt_12hr is null or uo_tm_12hr >= 10
          the 24-hour rate covers 20 hours: uo_rt_24hr is null or uo_tm_24hr >= 20
        known_rows: {demo: {corrected: 7312, m4bench: 7317, mimic-code: 7317}}
        methods: >-
          Urine volumes and rates per kilogram for KDIGO staging, over the 6, 12 and 24 hours up to each charted volume.
          Each volume was taken to cover the time since the previous one, and a stay's first to cover an hour.
          {urine_windows}. {oliguria}. {sparse_urine}. {urine_gaps}. {outside_stay}.
        citations:
          - KDIGO Clinical Practice Guideline for Acute Kidney Injury, Kidney Int Suppl 2012;2:1
          - mimic-code (MIT Laboratory for Computational Physiology), concept kdigo_uo
        limits:
          - A volume can cover up to a day, so under sparse charting a 6-hour rate is the mean of a longer time.
          - Urine that was passed but never charted looks like oliguria, unless nothing is charted for more than a day.
          - A weight applies from its very start here, and only after it in urine_output_rate.
        peer_limits:
          - Under `m4bench`, rates have 3 decimals, so 0.4996 becomes 0.5 and anything under 0.0005 becomes 0.
        stated:
          first_collection_hours: "'charttime') , <n> * 3600) as seconds"
          windows: >-
            last_<n>_hours as (partition by stay_id order by charttime
            range between interval ' quirk_urine_windows__kdigo(<n> * 3600 - 1) ' second preceding and current row)
          hours_decimals: rounded('unrounded_hours_6', <n>)
          rate_decimals: rounded(quirk_aki_urine_rate_precision('rate_6'), <n>)
    data_tests: [checks]
    columns:
      - {name: stay_id, description: '{{ doc("stay_id") }}'}
      - {name: charttime, description: '{{ doc("charttime") }}'}
      - {name: weight, description: '{{ doc("urine_weight") }}', config: {meta: {unit: kg}}}
      - {name: urineoutput_6hr, description: "The urine charted less than 6 hours before this time, or at it.", config: {meta: {unit: mL}}}
      - {name: urineoutput_12hr, description: "The urine charted less than 12 hours before this time, or at it.", config: {meta: {unit: mL}}}
      - {name: urineoutput_24hr, description: "The urine charted less than 24 hours before this time, or at it.", config: {meta: {unit: mL}}}
      - {name: uo_rt_6hr, description: '{{ doc("kdigo_uo_rt_6hr") }}', config: {meta: {unit: mL/kg/h}}}
      - {name: uo_rt_12hr, description: '{{ doc("kdigo_uo_rt_12hr") }}', config: {meta: {unit: mL/kg/h}}}
      - {name: uo_rt_24hr, description: '{{ doc("kdigo_uo_rt_24hr") }}', config: {meta: {unit: mL/kg/h}}}
      - {name: uo_tm_6hr, description: The time that the volumes of the 6-hour window cover., config: {meta: {unit: h}}}
      - {name: uo_tm_12hr, description: The time that the volumes of the 12-hour window cover., config: {meta: {unit: h}}}
      - {name: uo_tm_24hr, description: The time that the volumes of the 24-hour window cover., config: {meta: {unit: h}}}
