unit_tests:
  # Admission 1 has both grades of cancer. Admission 2 mixes versions, with one code for two conditions. Admission 3 has
  # a code that only sorts into a range, and one from the other version's list. Admission 4 has no codes.
  - name: elixhauser_counts_the_heavier_grade
    model: elixhauser
    given:
      - input: ref('stg_admissions')
        format: csv
        rows: |
          hadm_id
          1
          2
          3
          4
      - {input: ref('diagnosis_codes'), format: sql, fixture: whole_seed}
      - input: ref('stg_diagnoses_icd')
        format: csv
        rows: |
          hadm_id,seq_num,icd_code,icd_version
          1,1,C509,10
          1,2,C780,10
          2,1,I110,10
          2,2,4011,9
          2,3,27800,9
          3,1,C4A0,10
          3,2,V433,10
    expect:
      format: csv
      rows: |
        hadm_id,solid_tumor,hypertension_uncomplicated,elixhauser_count,van_walraven_score
        1,1,0,1,12
        2,0,1,3,3
        3,0,0,0,0
        4,0,0,0,0
