models:
  - name: height
    description: >-
      Body height as charted in the ICU. A reading in inches is converted, and used only where the patient has no
      plausible one in centimetres at that time.
    config:
      tags: [mimic_code]
      meta:
        grain: height reading
        options: [implausible_values]
        stated:
          limits: "> <n> and rounded('reading', 2) < <n>"
          decimals: rounded('reading', <n>) as height
        key: []
        no_key: The chart can repeat a reading at one time, and the repeats are kept.
        row_count:
          at_most: >
            (
              select subject_id, charttime from @stg_chartevents
              where itemid in (select itemid from @chart_items where concept = 'height' and measure = 'centimetres')
            ) as centimetres
            full outer join (
              select subject_id, charttime from @stg_chartevents
              where itemid in (select itemid from @chart_items where concept = 'height' and measure = 'inches')
            ) as inches using (subject_id, charttime)
        must:
          the height is plausible: height is not null and height > 120 and height < 230
        known_rows: {demo: 69}
        methods: Body height as charted in the ICU, with readings in centimetres preferred to those in inches.
        citations:
          - mimic-code (MIT Laboratory for Computational Physiology), concept height
        limits:
          - Heights of 120 cm or less, and of 230 cm or more, are dropped even if true.
    data_tests: [checks]
    columns:
      - {name: subject_id, description: '{{ doc("subject_id") }}'}
      - {name: stay_id, description: '{{ doc("stay_id") }}'}
      - {name: charttime, description: '{{ doc("charttime") }}'}
      - {name: height, description: "Height, to 2 decimals.", config: {meta: {unit: cm}}}
