models:
  - name: inflammation
    description: >
      C-reactive protein. It covers all patients, in or out of hospital. Of repeated results for a specimen, the largest
      is kept. A result beyond the assay's range is given as 0.0001 beyond the limit (by default): `<5` is 4.9999.
    config:
      tags: [mimic_code]
      meta:
        grain: laboratory specimen
        options: [alternate_items, results_as_text]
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
              where items.concept = 'inflammation' and result > items.above
            ) as specimens
        must:
          a result is positive: crp > 0
        should:
          there is a result: crp is not null
        known_rows: {demo: 42}
        methods: The C-reactive protein of each specimen. Of repeated results, the largest was kept.
        citations:
          - mimic-code (MIT Laboratory for Computational Physiology), concept inflammation
    data_tests: [checks]
    columns:
      - {name: subject_id, description: '{{ doc("subject_id") }}'}
      - {name: hadm_id, description: '{{ doc("lab_hadm_id") }}'}
      - {name: charttime, description: '{{ doc("charttime") }}'}
      - {name: specimen_id, description: '{{ doc("specimen_id") }}'}
      - {name: crp, description: C-reactive protein., config: {meta: {unit: mg/L}}}
