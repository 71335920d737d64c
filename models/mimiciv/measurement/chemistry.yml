models:
  - name: chemistry
    description: >
      Routine serum chemistry, without results from the blood-gas analyser or the bedside. It covers all patients, in or
      out of hospital. Of repeated results for a specimen, the largest is kept.
    config:
      tags: [mimic_code]
      meta:
        grain: laboratory specimen
        options: [implausible_values]
        key: [specimen_id]
        row_count:
          one_row_per: >
            (
              select distinct specimen_id
              from @stg_labevents as results
              inner join @lab_items as items on results.itemid = items.itemid
              where items.concept = 'chemistry' and valuenum is not null
              and (items.above is null or valuenum > items.above)
            ) as specimens
        known_rows: {demo: 3289}
        methods: >-
          The routine serum chemistry of each specimen, without blood-gas or bedside results. Of repeated results, the
          largest was kept.
        citations:
          - mimic-code (MIT Laboratory for Computational Physiology), concept chemistry
        limits:
          - A result given only as text, such as one beyond the assay's range, is left out, so the extremes are missing.
          - >-
            The upper limits are far above anything survivable. Only potassium, sodium, chloride, glucose and creatinine
            have the tighter ones of the seed plausible_limits.
          - A result above its limit still makes a row, so every analyte of a row can be NULL.
    data_tests: [guarantees, expectations]
    columns:
      - {name: subject_id, description: '{{ doc("subject_id") }}'}
      - {name: hadm_id, description: '{{ doc("lab_hadm_id") }}'}
      - {name: charttime, description: '{{ doc("charttime") }}'}
      - {name: specimen_id, description: '{{ doc("specimen_id") }}'}
      - {name: albumin, description: Albumin., config: {meta: {unit: g/dL}}}
      - {name: globulin, description: Globulin., config: {meta: {unit: g/dL}}}
      - {name: total_protein, description: Total protein., config: {meta: {unit: g/dL}}}
      - {name: aniongap, description: "Anion gap, which may be zero or negative.", config: {meta: {unit: mEq/L}}}
      - {name: bicarbonate, description: Bicarbonate., config: {meta: {unit: mEq/L}}}
      - {name: bun, description: Blood urea nitrogen., config: {meta: {unit: mg/dL}}}
      - {name: calcium, description: Total calcium., config: {meta: {unit: mg/dL}}}
      - {name: chloride, description: Chloride., config: {meta: {unit: mEq/L}}}
      - {name: creatinine, description: Creatinine., config: {meta: {unit: mg/dL}}}
      - {name: glucose, description: Glucose., config: {meta: {unit: mg/dL}}}
      - {name: sodium, description: Sodium., config: {meta: {unit: mEq/L}}}
      - {name: potassium, description: Potassium., config: {meta: {unit: mEq/L}}}
