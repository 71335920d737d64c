unit_tests:
  - name: ref_mimic_charlson_includes_the_upper_limit_of_a_fractional_age
    model: ref_mimic_charlson
    given:
      - input: ref('m4bench_charlson')
        format: sql
        rows: &admissions_with_aids |
          select 1 as subject_id, hadm_id, 0 as myocardial_infarct, 0 as congestive_heart_failure,
            0 as peripheral_vascular_disease, 0 as cerebrovascular_disease, 0 as dementia, 0 as chronic_pulmonary_disease,
            0 as rheumatic_disease, 0 as peptic_ulcer_disease, 0 as mild_liver_disease, 0 as diabetes_without_cc,
            0 as diabetes_with_cc, 0 as paraplegia, 0 as renal_disease, 0 as malignant_cancer, 0 as severe_liver_disease,
            0 as metastatic_solid_tumor, 1 as aids, 2 as age_score, 8 as charlson_comorbidity_index
          from (values (1), (2), (3), (4)) as admissions (hadm_id)
      - input: ref('m4bench_age')
        rows: [{hadm_id: 1, age: 50}, {hadm_id: 2, age: 50.01}, {hadm_id: 3, age: 80}, {hadm_id: 4, age: 80.01}]
    expect:
      format: csv
      rows: |
        hadm_id,age_score,charlson_comorbidity_index
        1,0,6
        2,1,7
        3,3,9
        4,4,10

  - name: ref_mimic_charlson_starts_each_band_at_a_whole_age
    model: ref_mimic_charlson
    overrides: {vars: {references_follow_options: true, definitions: m4bench, age_precision: calendar_years}}
    given:
      - {input: ref('m4bench_charlson'), format: sql, rows: *admissions_with_aids}
      - input: ref('m4bench_age')
        rows: [{hadm_id: 1, age: 49}, {hadm_id: 2, age: 50}, {hadm_id: 3, age: 79}, {hadm_id: 4, age: 80}]
    expect:
      rows: [{hadm_id: 1, age_score: 0}, {hadm_id: 2, age_score: 1}, {hadm_id: 3, age_score: 3}, {hadm_id: 4, age_score: 4}]
