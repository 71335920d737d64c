models:
  - name: ref_mimic_urine_output_rate
    description: >-
      The reference output of M4Bench's urine output rate tasks. Its windows hold the volumes charted at most 5, 11 and
      23 elapsed hours back. Each volume covers the time since the one before, and a rate divides by the time that its
      window's volumes cover.
    config:
      alias: mimic_urine_output_rate
      meta:
        grain: ICU stay and urine charting time
        options: [urine_windows]
        key: [stay_id, charttime]
        skill: urine-output-rate
        row_count:
          one_row_per: "@m4bench_urine_collections"
        must:
          a 6-hour rate has a weight and a full window: uo_mlkghr_6hr is null or (weight is not null and uo_tm_6hr >= 6)
          a 12-hour rate has a weight and a full window: uo_mlkghr_12hr is null or (weight is not null and uo_tm_12hr >= 12)
          a 24-hour rate has a weight and a full window: uo_mlkghr_24hr is null or (weight is not null and uo_tm_24hr >= 24)
        known_rows: {demo: 7317, v3.1: {m4bench: 4126485}}
        contract:
          family: urine-output-rate
          scored: [urineoutput_6hr, urineoutput_12hr, urineoutput_24hr, uo_mlkghr_6hr, uo_mlkghr_12hr, uo_mlkghr_24hr]
          also_scored_as_run: [weight, uo, uo_tm_6hr, uo_tm_12hr, uo_tm_24hr]
          timestamps: [charttime]
          tolerances:
            weight: 0.01
            uo: 0.01
            urineoutput_6hr: 0.01
            urineoutput_12hr: 0.01
            urineoutput_24hr: 0.01
            uo_mlkghr_6hr: 0.01
            uo_mlkghr_12hr: 0.01
            uo_mlkghr_24hr: 0.01
            uo_tm_6hr: 0.01
            uo_tm_12hr: 0.01
            uo_tm_24hr: 0.01
          tasks:
            mimic-urine-output-rate: {coverage: 0.95, match: 1, withheld: [urine_output_rate, kdigo_uo, kdigo_stages]}
            mimic-urine-output-rate-raw: {coverage: 0.95, match: 0.85, withheld: all}
        methods: >-
          The urine volume and its rate in mL/kg/h over the 6, 12 and 24 hours up to each charted volume. Each volume
          was taken to cover the time since the previous one, and a rate was the mean over the time that its volumes
          covered. {urine_windows}. {negative_urine}.
        citations:
          - M4Bench, task mimic-urine-output-rate
          - mimic-code (MIT Laboratory for Computational Physiology), concept urine_output_rate
        limits:
          - >-
            The 6-hour and 12-hour values can differ from those of urine_output_rate under `m4bench`, whose windows
            reach up to 59 minutes further back.
          - Rates and hours are first rounded to 3 decimals, so a rate's fourth decimal is always 0.
          - The time covered has no upper limit. After a gap in charting, a 6-hour rate can be the mean of several days.
          - >-
            A stay's first volume is spread over the time since the first heart rate, although much of it may predate
            the stay. If the urine was charted first, that time is negative.
          - Bladder irrigation can make volumes and rates negative.
          - A stay has no rows if it lacks an entry time, an exit time, or a heart rate within a month of them.
        stated:
          windows: >-
            last_<n>_hours as (partition by stay_id order by charttime
            range between interval ' <n> * 3600 + further ' second preceding and current row)
          rate_decimals: rounded('rate_6', <n>,
          hours_decimals: rounded('hours_6', <n>,
          via: via=<n>
    data_tests: [checks]
    columns:
      - {name: stay_id, description: '{{ doc("stay_id") }}'}
      - {name: charttime, description: '{{ doc("charttime") }}'}
      - {name: weight, description: '{{ doc("urine_weight") }}', config: {meta: {unit: kg}}}
      - {name: uo, description: "The urine charted at this time, less bladder irrigant. It can be negative.", config: {meta: {unit: mL}}}
      - {name: urineoutput_6hr, description: Urine in the 6-hour window., config: {meta: {unit: mL}}}
      - {name: urineoutput_12hr, description: Urine in the 12-hour window., config: {meta: {unit: mL}}}
      - {name: urineoutput_24hr, description: Urine in the 24-hour window., config: {meta: {unit: mL}}}
      - {name: uo_mlkghr_6hr, description: Rate in the 6-hour window. NULL without a weight or 6 hours covered., config: {meta: {unit: mL/kg/h}}}
      - {name: uo_mlkghr_12hr, description: Rate in the 12-hour window. NULL without a weight or 12 hours covered., config: {meta: {unit: mL/kg/h}}}
      - {name: uo_mlkghr_24hr, description: Rate in the 24-hour window. NULL without a weight or 24 hours covered., config: {meta: {unit: mL/kg/h}}}
      - {name: uo_tm_6hr, description: The time covered by the collections in the 6-hour window., config: {meta: {unit: h}}}
      - {name: uo_tm_12hr, description: The time covered by the collections in the 12-hour window., config: {meta: {unit: h}}}
      - {name: uo_tm_24hr, description: The time covered by the collections in the 24-hour window., config: {meta: {unit: h}}}
