models:
  - name: stg_icustays
    description: The columns of icustays that concepts use.
    config:
      meta:
        grain: ICU stay
        key: [stay_id]
        should:
          intime has kept its seconds: >-
            (select count(*) < 100 or max(extract(second from intime)) > 0 from @stg_icustays)
          the stay has an entry time: intime is not null
          the stay ends after it starts: outtime >= intime
        must:
          identifiers are present: subject_id is not null and hadm_id is not null
          intime has kept its century: intime >= timestamp '2080-01-01'
          outtime has kept its century: outtime >= timestamp '2080-01-01'
    data_tests:
      - checks
      - relationships:
          name: stg_icustays_belongs_to_stg_admissions
          arguments: {column_name: hadm_id, to: ref('stg_admissions'), field: hadm_id}
          config: {severity: warn}
