models:
  - name: coagulation
    description: >
      Clotting tests. It covers all patients, in or out of hospital. Of repeated results for a specimen, the largest is
      kept. A result beyond the assay's range is given as 0.0001 beyond the limit (by default): `<5` is 4.9999.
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
              where items.concept = 'coagulation' and result is not null
            ) as specimens
        known_rows: {demo: {corrected: 1639, m4bench: 1630, mimic-code: 1630}}
        methods: The clotting tests of each specimen. Of repeated results, the largest was kept.
        citations:
          - mimic-code (MIT Laboratory for Computational Physiology), concept coagulation
        limits:
          - Some D-dimer results are in fibrinogen-equivalent units and others do not say; none is converted.
    data_tests: [checks]
    columns:
      - {name: subject_id, description: '{{ doc("subject_id") }}'}
      - {name: hadm_id, description: '{{ doc("lab_hadm_id") }}'}
      - {name: charttime, description: '{{ doc("charttime") }}'}
      - {name: specimen_id, description: '{{ doc("specimen_id") }}'}
      - {name: d_dimer, description: D-dimer., config: {meta: {unit: ng/mL}}}
      - {name: fibrinogen, description: Fibrinogen., config: {meta: {unit: mg/dL}}}
      - {name: thrombin, description: Thrombin time., config: {meta: {unit: s}}}
      - {name: inr, description: International normalised ratio., config: {meta: {unit: ratio}}}
      - {name: pt, description: Prothrombin time., config: {meta: {unit: s}}}
      - {name: ptt, description: Partial thromboplastin time., config: {meta: {unit: s}}}
