models:
  - name: eicu_urine_output_rate
    description: >-
      Urine volume and mL/kg/h over the 6, 12 and 24 hours up to each urine charting time from unit admission to
      discharge, in MIMIC-IV's windows. Each volume covers the time since the entry before, and a rate divides by the
      time that its window's volumes cover. After a gap of more than a day a volume covers no time, and the time that
      leads up to a rejected or unmeasured one is left out. A weight must be above 20 and up to 300 kg, and agree with
      the stay's others.
    config:
      alias: urine_output_rate
      meta:
        grain: unit stay and urine charting time
        key: [patientunitstayid, chartoffset]
        row_count:
          equals: "@eicu_common_urine_periods where not is_rejected"
        must:
          a 6-hour rate has a weight and most of a window: >-
            uo_mlkghr_6hr is null or (weight is not null and uo_tm_6hr >= 5)
          a 12-hour rate has a weight and most of a window: >-
            uo_mlkghr_12hr is null or (weight is not null and uo_tm_12hr >= 10)
          a 24-hour rate has a weight and most of a window: >-
            uo_mlkghr_24hr is null or (weight is not null and uo_tm_24hr >= 20)
          the time covered is not negative: uo_tm_6hr >= 0
        known_rows: {demo: 30795}
        methods: >-
          The urine volume and its rate in mL/kg/h over the 6, 12 and 24 hours up to each charted volume. Each volume
          was taken to cover the time since the previous one, and a rate was the mean over the time that its volumes
          covered. {urine_windows}. {negative_urine}.
        citations:
          - Johnson et al., J Am Med Inform Assoc 2018;25:32 (mimic-code)
          - Pollard et al., Sci Data 2018;5:180178 (eICU)
        limits:
          - A stay without rows had no urine charted, which is not anuria.
          - A volume can cover up to a day, so under sparse charting a 6-hour rate is the mean of a longer time.
          - >-
            A stay's first volume is spread over the time since unit admission, although much of it may predate the
            stay.
          - Labels of urine are free text, and those that the seed eicu_urine_labels lacks are missed.
    data_tests: [checks]
    columns:
      - {name: patientunitstayid, description: '{{ doc("patientunitstayid") }}'}
      - {name: chartoffset, description: '{{ doc("chartoffset") }}', config: {meta: {unit: min}}}
      - {name: weight, description: '{{ doc("urine_weight") }}', config: {meta: {unit: kg}}}
      - {name: uo, description: "The urine charted at this time, without rejected entries.", config: {meta: {unit: mL}}}
      - {name: urineoutput_6hr, description: Urine in the 6-hour window., config: {meta: {unit: mL}}}
      - {name: urineoutput_12hr, description: Urine in the 12-hour window., config: {meta: {unit: mL}}}
      - {name: urineoutput_24hr, description: Urine in the 24-hour window., config: {meta: {unit: mL}}}
      - {name: uo_mlkghr_6hr, description: Rate in the 6-hour window. NULL without a weight or a full window., config: {meta: {unit: mL/kg/h}}}
      - {name: uo_mlkghr_12hr, description: Rate in the 12-hour window. NULL without a weight or a full window., config: {meta: {unit: mL/kg/h}}}
      - {name: uo_mlkghr_24hr, description: Rate in the 24-hour window. NULL without a weight or a full window., config: {meta: {unit: mL/kg/h}}}
      - {name: uo_tm_6hr, description: The time covered by the collections in the 6-hour window., config: {meta: {unit: h}}}
      - {name: uo_tm_12hr, description: The time covered by the collections in the 12-hour window., config: {meta: {unit: h}}}
      - {name: uo_tm_24hr, description: The time covered by the collections in the 24-hour window., config: {meta: {unit: h}}}
