models:
  - name: complete_blood_count
    description: >
      Counts of red cells, white cells and platelets, and the red-cell indices. It covers all patients, in or out of
      hospital. Of repeated results for a specimen, the largest is kept.
    config:
      tags: [mimic_code]
      meta:
        grain: laboratory specimen
        options: [alternate_items, true_zeros]
        key: [specimen_id]
        row_count:
          one_row_per: >-
            ( select distinct specimen_id from @stg_labevents as results inner join @lab_items as items on
            results.itemid = items.itemid where items.concept = 'complete_blood_count' and valuenum is not null and
            coalesce(valuenum > items.above, valuenum >= items.at_least, true) ) as specimens
        known_rows: {demo: 2959}
        methods: The complete blood count of each specimen. Of repeated results, the largest was kept.
        citations:
          - mimic-code (MIT Laboratory for Computational Physiology), concept complete_blood_count
        limits:
          - A result given only as text, such as one beyond the assay's range, is left out, so the extremes are missing.
          - blood_differential reads two more white-cell items, so its count can differ.
    data_tests: [guarantees, expectations]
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
