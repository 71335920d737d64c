# Written by `make generate` from models/mimiciv/measurement/urine_output_rate.yml. Edit that, not this.
models:
- name: clif_urine_output_rate
  description: Urine volume and mL/kg/h over the 6, 12 and 24 hours up to each urine charting time from ICU entry to exit.
    Each volume covers the time since the entry before, and a rate divides by the time that its window's volumes cover. After
    a gap of more than a day a volume covers no time, and the time that leads up to a rejected or unmeasured one is left out.
  config:
    alias: urine_output_rate
    tags: []
    meta:
      grain: ICU stay and urine charting time
      key:
      - stay_id
      - charttime
      must:
        a 6-hour rate has a weight and most of a window: uo_mlkghr_6hr is null or (weight is not null and uo_tm_6hr >= 5)
        a 12-hour rate has a weight and most of a window: uo_mlkghr_12hr is null or (weight is not null and uo_tm_12hr >=
          10)
        a 24-hour rate has a weight and most of a window: uo_mlkghr_24hr is null or (weight is not null and uo_tm_24hr >=
          20)
      methods: The urine volume and its rate in mL/kg/h over the 6, 12 and 24 hours up to each charted volume. Each volume
        was taken to cover the time since the previous one, and a rate was the mean over the time that its volumes covered.
        {urine_windows}. {negative_urine}.
      citations:
      - mimic-code (MIT Laboratory for Computational Physiology), concept urine_output_rate
      - The CLIF Consortium, clif-icu.com (CLIF)
      limits:
      - A stay without rows had no urine charted, which is not anuria. CLIF 2.1 has no table of urine.
      - A volume can cover up to a day, so under sparse charting a 6-hour rate is the mean of a longer time.
      - A stay's first volume is spread over the time since ICU entry, although much of it may predate the stay.
      - CLIF does not mark the return of a bladder irrigation, so irrigant is taken from the next volume, and from none without
        the table `input`.
      row_count:
        equals: '@clif_common_urine_collections'
      known_rows:
        demo:
          corrected: 7262
          mimic-code: 7263
  data_tests:
  - checks
  columns:
  - name: stay_id
    description: The ICU stay, as `clif.icustay_detail` numbers it.
  - name: charttime
    description: When the observation was made, or the specimen taken.
  - name: weight
    description: The body weight in force at this time, or NULL if there is none.
    config:
      meta:
        unit: kg
  - name: uo
    description: The urine charted at this time, net of bladder irrigant. It is never negative.
    config:
      meta:
        unit: mL
  - name: urineoutput_6hr
    description: Urine in the 6-hour window.
    config:
      meta:
        unit: mL
  - name: urineoutput_12hr
    description: Urine in the 12-hour window.
    config:
      meta:
        unit: mL
  - name: urineoutput_24hr
    description: Urine in the 24-hour window.
    config:
      meta:
        unit: mL
  - name: uo_mlkghr_6hr
    description: Rate in the 6-hour window. NULL without a weight or a full window.
    config:
      meta:
        unit: mL/kg/h
  - name: uo_mlkghr_12hr
    description: Rate in the 12-hour window. NULL without a weight or a full window.
    config:
      meta:
        unit: mL/kg/h
  - name: uo_mlkghr_24hr
    description: Rate in the 24-hour window. NULL without a weight or a full window.
    config:
      meta:
        unit: mL/kg/h
  - name: uo_tm_6hr
    description: The time covered by the collections in the 6-hour window.
    config:
      meta:
        unit: h
  - name: uo_tm_12hr
    description: The time covered by the collections in the 12-hour window.
    config:
      meta:
        unit: h
  - name: uo_tm_24hr
    description: The time covered by the collections in the 24-hour window.
    config:
      meta:
        unit: h
