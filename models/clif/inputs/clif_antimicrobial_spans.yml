models:
  - name: clif_antimicrobial_spans
    description: The local dates on which each antimicrobial was given.
    config:
      meta:
        grain: hospitalization, agent, route and date
        options: [clif_timezone]
        key: [hadm_id, agent, is_parenteral, first_day, last_day]
        row_count:
          at_most: "@clif_antibiotics_given"
    data_tests: [checks]
