models:
  - name: complete_blood_count
    description: >
      Counts of red cells, white cells and platelets, and the red-cell indices. It covers all patients, in or out of
      hospital. Of repeated results for a specimen, the largest is kept. A result beyond the assay's range is given as
      0.0001 beyond the limit (by default): `<5` is 4.9999.
    config:
      tags: [mimic_code]
      meta:
        grain: laboratory specimen
        options: [alternate_items, implausible_values, results_as_text, true_zeros]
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
              where items.concept = 'complete_blood_count' and result is not null
              and coalesce(result > items.above, result >= items.at_least, true)
            ) as specimens
        known_rows: {demo: {corrected: 2962, m4bench: 2959, mimic-code: 2959}}
        methods: The complete blood count of each specimen. Of repeated results, the largest was kept.
        citations:
          - mimic-code (MIT Laboratory for Computational Physiology), concept complete_blood_count
    data_tests: [checks]
    columns:
      - {name: subject_id, description: '{{ doc("subject_id") }}'}
      - {name: hadm_id, description: '{{ doc("lab_hadm_id") }}'}
      - {name: charttime, description: '{{ doc("charttime") }}'}
      - {name: specimen_id, description: '{{ doc("specimen_id") }}'}
      - {name: hematocrit, description: Haematocrit., config: {meta: {unit: "%"}}}
      - {name: hemoglobin, description: Haemoglobin., config: {meta: {unit: g/dL}}}
      - {name: mch, description: Mean corpuscular haemoglobin., config: {meta: {unit: pg}}}
      - {name: mchc, description: Mean corpuscular haemoglobin concentration., config: {meta: {unit: g/dL}}}
      - {name: mcv, description: Mean corpuscular volume., config: {meta: {unit: fL}}}
      - {name: platelet, description: Platelet count., config: {meta: {unit: K/µL}}}
      - {name: rbc, description: Red cell count., config: {meta: {unit: million/µL}}}
      - {name: rdw, description: Red cell distribution width., config: {meta: {unit: "%"}}}
      - {name: rdwsd, description: The standard deviation of red cell width., config: {meta: {unit: fL}}}
      - {name: wbc, description: White cell count., config: {meta: {unit: K/µL}}}
