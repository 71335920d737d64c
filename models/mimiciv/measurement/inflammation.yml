models:
  - name: inflammation
    description: >
      C-reactive protein. It covers all patients, in or out of hospital. Of repeated results for a specimen, the
      largest is kept.
    config:
      tags: [mimic_code]
      meta:
        grain: laboratory specimen
        key: [specimen_id]
        row_count:
          one_row_per: >
            (
              select distinct specimen_id
              from @stg_labevents as results
              inner join @lab_items as items on results.itemid = items.itemid
              where items.concept = 'inflammation' and valuenum > items.above
            ) as specimens
        must:
          there is a positive result: crp is not null and crp > 0
        known_rows: {demo: 42}
        methods: The C-reactive protein of each specimen. Of repeated results, the largest was kept.
        citations:
          - mimic-code (MIT Laboratory for Computational Physiology), concept inflammation
        limits:
          - A result given only as text, such as one beyond the assay's range, is left out, so the extremes are missing.
    data_tests: [guarantees, expectations]
    columns:
      - {name: subject_id, description: '{{ doc("subject_id") }}'}
      - {name: hadm_id, description: '{{ doc("lab_hadm_id") }}'}
      - {name: charttime, description: '{{ doc("charttime") }}'}
      - {name: specimen_id, description: '{{ doc("specimen_id") }}'}
      - {name: crp, description: C-reactive protein., config: {meta: {unit: mg/L}}}
