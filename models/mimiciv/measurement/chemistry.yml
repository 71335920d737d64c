models:
  - name: chemistry
    description: >
      Routine serum chemistry, with whole-blood creatinine (by default) but no other result from the blood-gas analyser
      or the bedside. It covers all patients, in or out of hospital. Of repeated results for a specimen, the largest is
      kept. A result beyond the assay's range is given as 0.0001 beyond the limit (by default): `<5` is 4.9999. A result
      above its valid range is NULL, and still makes a row.
    config:
      tags: [mimic_code]
      meta:
        grain: laboratory specimen
        options: [alternate_items, implausible_values, results_as_text]
        key: [specimen_id]
        row_count:
          one_row_per: >
            (
              select distinct specimen_id
              from (
                select *, coalesce(case when $results_as_text = 'read' then beyond_limit end, valuenum) as result
                from @stg_labevents
              ) as results
              inner join @lab_items as items on results.itemid = items.itemid
              where items.concept = 'chemistry' and result is not null
              and coalesce(result > items.above, result >= items.at_least, true)
            ) as specimens
        known_rows: {demo: {corrected: 3294, m4bench: 3289, mimic-code: 3289}}
        methods: >-
          The routine serum chemistry of each specimen. Of repeated results, the largest was kept.
        citations:
          - mimic-code (MIT Laboratory for Computational Physiology), concept chemistry
    data_tests: [checks]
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
