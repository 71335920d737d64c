models:
  - name: eicu_urine_output_rate
    description: >-
      Urine volume and mL/kg/h over the 6, 12 and 24 hours up to each urine charting time, in MIMIC-IV's windows. Each
      volume covers the time since the one before, and a rate divides by the time that its window's volumes cover.
    config:
      alias: urine_output_rate
      meta:
        grain: unit stay and urine charting time
        key: [patientunitstayid, chartoffset]
        row_count:
          equals: "@eicu_urine_output"
        must:
          a 6-hour rate has a weight and a full window: >-
            uo_mlkghr_6hr is null or (weight is not null and uo_tm_6hr >= 6)
          a 12-hour rate has a weight and a full window: >-
            uo_mlkghr_12hr is null or (weight is not null and uo_tm_12hr >= 12)
          a 24-hour rate has a weight and a full window: >-
            uo_mlkghr_24hr is null or (weight is not null and uo_tm_24hr >= 24)
          the time covered is not negative: uo_tm_6hr >= 0
        known_rows: {demo: 40195}
        methods: >-
          The urine volume and its rate in mL/kg/h over the 6, 12 and 24 hours up to each charted volume. Each volume
          was taken to cover the time since the previous one, and a rate was the mean over the time that its volumes
          covered. {urine_windows}. {negative_urine}.
        citations:
          - Johnson et al., J Am Med Inform Assoc 2018;25:32 (mimic-code)
          - Pollard et al., Sci Data 2018;5:180178 (eICU)
        limits:
          - >-
            A stay without rows had no urine charted, which is not anuria. Voids that were counted but not measured
            add nothing.
          - >-
            Urine is often charted once a shift. The time covered has no upper limit, so a 6-hour rate can be the mean
            of a much longer time.
          - >-
            The first volume's span is unknown. We spread it over the time since unit admission; one from before
            admission covers no time, but still adds to later windows.
          - >-
            Volumes can differ from pivoted_uo, which takes in some counts. Labels that the seed eicu_urine_labels lacks
            are missed.
          - >-
            Only weights above 20 kg and up to 300 kg are used. Rows are not limited to the stay, and those more than
            2 hours outside it may have no weight.
    data_tests: [guarantees, expectations]
    columns:
      - {name: patientunitstayid, description: '{{ doc("patientunitstayid") }}'}
      - {name: chartoffset, description: '{{ doc("chartoffset") }}', config: {meta: {unit: min}}}
      - {name: weight, description: '{{ doc("urine_weight") }}', config: {meta: {unit: kg}}}
      - {name: uo, description: "The urine charted at this time, without negative entries.", config: {meta: {unit: mL}}}
      - {name: urineoutput_6hr, description: Urine in the 6-hour window., config: {meta: {unit: mL}}}
      - {name: urineoutput_12hr, description: Urine in the 12-hour window., config: {meta: {unit: mL}}}
      - {name: urineoutput_24hr, description: Urine in the 24-hour window., config: {meta: {unit: mL}}}
      - {name: uo_mlkghr_6hr, description: Rate in the 6-hour window. NULL without a weight or 6 hours covered., config: {meta: {unit: mL/kg/h}}}
      - {name: uo_mlkghr_12hr, description: Rate in the 12-hour window. NULL without a weight or 12 hours covered., config: {meta: {unit: mL/kg/h}}}
      - {name: uo_mlkghr_24hr, description: Rate in the 24-hour window. NULL without a weight or 24 hours covered., config: {meta: {unit: mL/kg/h}}}
      - {name: uo_tm_6hr, description: The time covered by the collections in the 6-hour window., config: {meta: {unit: h}}}
      - {name: uo_tm_12hr, description: The time covered by the collections in the 12-hour window., config: {meta: {unit: h}}}
      - {name: uo_tm_24hr, description: The time covered by the collections in the 24-hour window., config: {meta: {unit: h}}}
