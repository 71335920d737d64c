models:
  - name: study_diagnoses
    description: >-
      The diagnoses of each ICU stay. In MIMIC-IV and CLIF they are the billing codes of its admission, and in eICU the
      stay's own problem list, which gives most problems a code of each ICD version. Match a code by its first
      characters and its version, since codes that start with E or V exist in both. A code that is listed again is
      one row. A problem without a code has a row for its text.
    config:
      alias: diagnoses
      meta:
        grain: ICU stay and diagnosis
        key: [source, stay_id, icd_version, icd_code, description]
        nullable_key: [icd_version, icd_code, description]
        row_count:
          at_most: "@listed_diagnoses"
        must:
          a code has a version: (icd_code is null) = (icd_version is null) and icd_version in (9, 10)
          a diagnosis has a code or a text: coalesce(icd_code, description) is not null
          a code is in upper case and has no dot: icd_code = upper(icd_code) and icd_code not like '%.%'
        known_rows: {mimic-iv: {demo: 2647}, eicu: {demo: 14623}, clif: {demo: 2656}}
        methods: The diagnoses of each ICU stay, with their ICD-9-CM and ICD-10-CM codes.
        methods_on:
          mimic-iv clif: Diagnoses were the codes billed for the admission.
          eicu: Diagnoses were those on the problem list of the unit stay, dated at their first entry.
        citations:
          - Johnson et al., Sci Data 2023;10:1 (MIMIC-IV)
          - Pollard et al., Sci Data 2018;5:180178 (eICU)
        limits:
          - Billing codes are assigned after discharge and include complications, so they do not show what was known at ICU entry.
          - eICU lists active problems, and keeps chronic disease mostly in the past history, which `charlson` reads.
          - A stay without any row has no list, which does not show that it had no disease.
          - On eICU, `rank` is the highest of the whole stay, and so can look ahead of `hour`.
    data_tests: [checks]
    columns:
      - {name: source, description: "The database: `mimic-iv`, `eicu` or `clif`."}
      - {name: stay_id, description: "The ICU stay. Join on `source` too."}
      - {name: icd_version, description: "9 or 10; NULL without a code."}
      - {name: icd_code, description: "In upper case and without its dot, as `I480`; NULL for a problem of eICU that has none, or only a procedure's."}
      - {name: description, description: "MIMIC-IV's title of the code, NULL without `d_icd_diagnoses`; or the `diagnosisstring` of eICU's first entry. NULL in CLIF."}
      - {name: rank, description: "MIMIC-IV's `seq_num`, where 1 is the principal diagnosis. On eICU, 1 for primary, 2 for major and 3 for other, which several rows can share. In CLIF, 1 for primary and 2 for any other."}
      - {name: hour, description: "When eICU first listed it, since ICU entry; NULL elsewhere.", config: {meta: {unit: h}}}
unit_tests:
  # Stay 1 exists in both databases, and E8490 in both versions.
  - name: study_diagnoses_merge_repeats_only
    model: study_diagnoses
    given:
      - input: ref('listed_diagnoses')
        format: csv
        rows: |
          source,stay_id,icd_version,icd_code,description,rank,hour,rejection
          mimic-iv,1,9,E8490,,7,,
          mimic-iv,1,9,E8490,,3,,
          mimic-iv,1,10,E8490,,4,,
          mimic-iv,1,11,A00,,5,,unknown ICD version
          eicu,1,9,E8490,later,1,5,
          eicu,1,9,E8490,the first,3,-1,
          eicu,2,9,E8490,fall|at home,2,5,
          eicu,2,9,E8490,fall,2,5,
          eicu,1,,,pain,3,4,
          eicu,1,,,pain,3,2,
          eicu,1,,,fever,2,4,
    expect:
      format: csv
      rows: |
        source,stay_id,icd_version,icd_code,description,rank,hour
        mimic-iv,1,9,E8490,,3,
        mimic-iv,1,10,E8490,,4,
        eicu,1,9,E8490,the first,1,-1
        eicu,2,9,E8490,fall,2,5
        eicu,1,,,pain,3,2
        eicu,1,,,fever,2,4
