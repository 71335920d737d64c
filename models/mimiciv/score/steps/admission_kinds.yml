models:
  - name: admission_kinds
    description: Whether each hospital admission was planned, and whether and from when it was surgical.
    config:
      meta:
        grain: hospital admission
        key: [hadm_id]
        row_count:
          one_row_per: "@stg_admissions"
        stated:
          planned_types: admission_type in (<list>) as is_planned
          surgical_fragment: contains_any('curr_service', [<text>]) as is_surgical
          orthopaedic_service: curr_service = <text> as is_orthopaedic
    data_tests: [checks]
    columns:
      - {name: is_planned, description: "Whether it was elective or for same-day surgery; NULL without a type."}
      - {name: has_service, description: Whether any hospital service is recorded.}
      - {name: began_surgical, description: "Whether its first service was surgical, which orthopaedics is not."}
      - {name: surgical_from, description: "When its first surgical or orthopaedic service began; NULL without one."}
