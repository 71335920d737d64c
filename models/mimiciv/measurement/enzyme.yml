models:
  - name: enzyme
    description: >
      Enzymes of the liver, pancreas and muscle, and bilirubin. It covers all patients, in or out of hospital. Of
      repeated results for a specimen, the largest is kept. A result beyond the assay's range is given as 0.0001 beyond
      the limit (by default): `<5` is 4.9999. A result of 0 is dropped.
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
              where items.concept = 'enzyme' and result > items.above
            ) as specimens
        known_rows: {demo: {corrected: 1412, m4bench: 1411, mimic-code: 1411}}
        methods: >-
          The bilirubin and the liver, pancreatic and muscle enzymes of each specimen. Of repeated results, the largest
          was kept.
        citations:
          - mimic-code (MIT Laboratory for Computational Physiology), concept enzyme
    data_tests: [checks]
    columns:
      - {name: subject_id, description: '{{ doc("subject_id") }}'}
      - {name: hadm_id, description: '{{ doc("lab_hadm_id") }}'}
      - {name: charttime, description: '{{ doc("charttime") }}'}
      - {name: specimen_id, description: '{{ doc("specimen_id") }}'}
      - {name: alt, description: Alanine aminotransferase., config: {meta: {unit: IU/L}}}
      - {name: alp, description: Alkaline phosphatase., config: {meta: {unit: IU/L}}}
      - {name: ast, description: Aspartate aminotransferase., config: {meta: {unit: IU/L}}}
      - {name: amylase, description: Amylase., config: {meta: {unit: IU/L}}}
      - {name: bilirubin_total, description: Total bilirubin., config: {meta: {unit: mg/dL}}}
      - {name: bilirubin_direct, description: Direct (conjugated) bilirubin., config: {meta: {unit: mg/dL}}}
      - {name: bilirubin_indirect, description: Indirect (unconjugated) bilirubin., config: {meta: {unit: mg/dL}}}
      - {name: ck_cpk, description: Creatine kinase., config: {meta: {unit: IU/L}}}
      - {name: ck_mb, description: MB isoenzyme of creatine kinase., config: {meta: {unit: ng/mL}}}
      - {name: ggt, description: Gamma-glutamyltransferase., config: {meta: {unit: IU/L}}}
      - {name: ld_ldh, description: Lactate dehydrogenase., config: {meta: {unit: IU/L}}}
