models:
  - name: cardiac_marker
    description: >
      Blood markers of injury to the heart muscle, and of strain on it. It covers all patients, in or out of hospital.
      Of repeated results for a specimen, the largest is kept. A result beyond the assay's range is given as 0.0001
      beyond the limit (by default): `<5` is 4.9999.
    config:
      tags: [mimic_code]
      meta:
        grain: laboratory specimen
        options: [results_as_text]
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
              where items.concept = 'cardiac_marker' and result is not null
            ) as specimens
        should:
          there is a result: coalesce(troponin_t, ck_mb, ntprobnp) is not null
        known_rows: {demo: {corrected: 363, m4bench: 283, mimic-code: 283}}
        methods: >-
          The troponin T, creatine kinase MB and NT-proBNP of each specimen. Of repeated results, the largest was kept.
        citations:
          - mimic-code (MIT Laboratory for Computational Physiology), concept cardiac_marker
    data_tests: [checks]
    columns:
      - {name: subject_id, description: '{{ doc("subject_id") }}'}
      - {name: hadm_id, description: '{{ doc("lab_hadm_id") }}'}
      - {name: charttime, description: '{{ doc("charttime") }}'}
      - {name: specimen_id, description: '{{ doc("specimen_id") }}'}
      - {name: troponin_t, description: Troponin T., config: {meta: {unit: ng/mL}}}
      - {name: ck_mb, description: The MB isoenzyme of creatine kinase., config: {meta: {unit: ng/mL}}}
      - {name: ntprobnp, description: N-terminal pro-B-type natriuretic peptide., config: {meta: {unit: pg/mL}}}
