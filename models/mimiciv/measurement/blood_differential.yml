models:
  - name: blood_differential
    description: >
      White cells by type, as absolute counts and percentages. A count that was not measured is worked out from its
      percentage. It covers all patients, in or out of hospital. Of repeated results for a specimen, the largest is
      kept. A result beyond the assay's range is given as 0.0001 beyond the limit (by default): `<5` is 4.9999.
    config:
      tags: [mimic_code]
      meta:
        grain: laboratory specimen
        options: [implausible_values, results_as_text]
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
              where items.concept = 'blood_differential' and result >= items.at_least
            ) as specimens
        known_rows: {demo: 2763}
        methods: >-
          The white cell differential of each specimen. An absolute count that was not measured was calculated from its
          percentage. Of repeated results, the largest was kept.
        citations:
          - mimic-code (MIT Laboratory for Computational Physiology), concept blood_differential
        limits:
          - Nothing shows whether a count was measured or worked out.
          - A neutrophil count that is worked out leaves out band forms, which the usual absolute neutrophil count includes.
    data_tests: [checks]
    columns:
      - {name: subject_id, description: '{{ doc("subject_id") }}'}
      - {name: hadm_id, description: '{{ doc("lab_hadm_id") }}'}
      - {name: charttime, description: '{{ doc("charttime") }}'}
      - {name: specimen_id, description: '{{ doc("specimen_id") }}'}
      - {name: wbc, description: White cell count., config: {meta: {unit: K/µL}}}
      - {name: basophils_abs, description: "Basophil count, measured or worked out.", config: {meta: {unit: K/µL}}}
      - {name: eosinophils_abs, description: "Eosinophil count, measured or worked out.", config: {meta: {unit: K/µL}}}
      - {name: lymphocytes_abs, description: "Lymphocyte count, measured or worked out.", config: {meta: {unit: K/µL}}}
      - {name: monocytes_abs, description: "Monocyte count, measured or worked out.", config: {meta: {unit: K/µL}}}
      - {name: neutrophils_abs, description: "Neutrophil count, measured or worked out.", config: {meta: {unit: K/µL}}}
      - {name: basophils, description: Basophils among white cells., config: {meta: {unit: "%"}}}
      - {name: eosinophils, description: Eosinophils among white cells., config: {meta: {unit: "%"}}}
      - {name: lymphocytes, description: Lymphocytes among white cells., config: {meta: {unit: "%"}}}
      - {name: monocytes, description: Monocytes among white cells., config: {meta: {unit: "%"}}}
      - {name: neutrophils, description: Neutrophils among white cells., config: {meta: {unit: "%"}}}
      - {name: atypical_lymphocytes, description: Atypical lymphocytes among white cells., config: {meta: {unit: "%"}}}
      - {name: bands, description: Bands among white cells., config: {meta: {unit: "%"}}}
      - {name: immature_granulocytes, description: Immature granulocytes among white cells., config: {meta: {unit: "%"}}}
      - {name: metamyelocytes, description: Metamyelocytes among white cells., config: {meta: {unit: "%"}}}
      - {name: nrbc, description: Nucleated red cells per 100 white cells., config: {meta: {unit: "%"}}}
